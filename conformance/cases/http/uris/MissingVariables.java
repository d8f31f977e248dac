import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class MissingVariables {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(Mono.fromCallable(() -> cinego.get().uri("/ratings/{movie}")));
        show(Mono.fromCallable(() -> cinego.get().uri("/ratings/{movie}", Map.of("film", "x"))));
        show(Mono.fromCallable(() -> cinego.get().uri("/echo?filter={\"genre\":\"drama\"}")));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
