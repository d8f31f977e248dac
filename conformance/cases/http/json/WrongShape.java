import java.util.List;
import java.util.Map;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class WrongShape {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String body : List.of("[{}]", "\"text\"", "\"\"", "35", "3.5", "true")) {
            show(mirror(body).bodyToMono(Beds.class));
        }
        for (String body : List.of("{}", "\"text\"", "35")) {
            show(mirror(body).bodyToMono(new ParameterizedTypeReference<List<Beds>>() {}));
            show(mirror(body).bodyToMono(new ParameterizedTypeReference<List<String>>() {}));
        }
        show(mirror("[1]").bodyToMono(new ParameterizedTypeReference<Map<String, Object>>() {}));
        show(mirror("{}").bodyToMono(Beds[].class));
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

record Beds(String ward, int free) {}
