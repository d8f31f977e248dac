import java.time.Duration;
import java.util.List;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

public class RetryUntilServed {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        show(tiffinbox.get().uri("/kitchen/menu").retrieve()
                .bodyToMono(new ParameterizedTypeReference<List<String>>() {})
                .doOnError(error -> System.out.println(error.getMessage()))
                .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200))));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
