import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class ServerErrors {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (int code : List.of(304, 500, 501, 502, 503, 504, 505, 599)) {
            show(cinego.get().uri("/status/{code}", code).retrieve().bodyToMono(String.class));
        }
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
