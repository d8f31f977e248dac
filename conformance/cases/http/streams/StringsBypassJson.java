import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class StringsBypassJson {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        showAll(mirror("[\"Dal Rice\",\"Paneer Thali\"]").bodyToFlux(String.class));
        show(mirror("\"quoted\"").bodyToMono(String.class));
        showAll(mirrorAs("text/plain", "a\r\nb\n\nc\n").bodyToFlux(String.class));
        show(mirror("[\"Dal Rice\",\"Paneer Thali\"]").bodyToMono(String[].class).map(dishes -> dishes.length));
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void showAll(Flux<?> values) {
        show(values.doOnNext(value -> System.out.println("next " + value)).count());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
