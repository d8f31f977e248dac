import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class UnknownEnumNames {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(mirror("\"lost\"").bodyToMono(Stage.class));
        show(mirror("\"Funday\"").bodyToMono(Day.class));
        show(mirror("\"PAID\"").bodyToMono(Stage.class));
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

enum Stage { NEW, PAID, COOKING, SENT, DELIVERED }

enum Day { MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY }
