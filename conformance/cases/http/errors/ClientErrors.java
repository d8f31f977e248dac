import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class ClientErrors {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (int code : List.of(400, 401, 402, 403, 404, 405, 406, 409, 410, 413, 415, 418, 422, 429, 499)) {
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
