import java.util.List;
import org.springframework.http.HttpStatusCode;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class OnStatusOrder {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (int code : List.of(404, 409, 500, 200)) {
            show(cinego.get().uri("/status/{code}", code).retrieve()
                    .onStatus(status -> status.value() == 404, response -> Mono.error(new IllegalStateException("first")))
                    .onStatus(HttpStatusCode::is4xxClientError, response -> Mono.just(new IllegalArgumentException("second")))
                    .onRawStatus(status -> status == 200, response -> {
                        throw new UnsupportedOperationException("thrown");
                    })
                    .bodyToMono(String.class));
        }
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
