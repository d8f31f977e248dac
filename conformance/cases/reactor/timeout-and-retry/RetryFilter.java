import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** An error rejected by the retry filter is passed on unwrapped. */
public class RetryFilter {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            Mono.defer(() -> {
                attempt++;
                System.out.println("attempt " + attempt);
                return Mono.error(
                    attempt < 3
                        ? new IllegalStateException("busy")
                        : new IllegalArgumentException("bad id")
                );
            }).retryWhen(
                Retry.fixedDelay(5, Duration.ofMillis(50)).filter(
                    e -> e instanceof IllegalStateException
                )
            )
        );
        Thread.sleep(1000);
    }

    static int attempt = 0;

    static void watch(String label, Mono<?> source) {
        source.subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static void watch(String label, Flux<?> source) {
        source.subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
