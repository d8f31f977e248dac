import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

public class TimeoutAndRetry {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        Mono<Integer> eta = tiffinbox.get().uri("/kitchen/eta").retrieve().bodyToMono(Integer.class);
        show(eta.retryWhen(Retry.max(2)).timeout(Duration.ofMillis(500)));
        show(eta.timeout(Duration.ofMillis(500)).retryWhen(Retry.max(2)));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
