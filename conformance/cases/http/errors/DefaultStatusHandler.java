import org.springframework.http.HttpStatusCode;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class DefaultStatusHandler {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate()
                .defaultStatusHandler(HttpStatusCode::is4xxClientError, response -> Mono.just(new IllegalStateException("default")))
                .build();
        show(client.get().uri("/status/404").retrieve().bodyToMono(String.class));
        show(client.get().uri("/status/404").retrieve()
                .onStatus(HttpStatusCode::isError, response -> Mono.just(new IllegalStateException("own")))
                .bodyToMono(String.class));
        show(client.get().uri("/status/500").retrieve().bodyToMono(String.class));
        show(client.get().uri("/status/404").exchangeToMono(response -> Mono.just(response.statusCode())));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
