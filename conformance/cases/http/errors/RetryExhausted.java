import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientResponseException;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

public class RetryExhausted {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        show(tiffinbox.get().uri("/kitchen/menu").retrieve().bodyToMono(String.class)
                .retryWhen(Retry.fixedDelay(1, Duration.ofMillis(200)))
                .onErrorReturn(WebClientResponseException.class, "fallback")
                .doOnError(error -> System.out.println("cause " + error.getCause())));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
