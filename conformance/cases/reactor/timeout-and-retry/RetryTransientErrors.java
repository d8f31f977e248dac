import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.util.retry.Retry;

/** With transient errors, a value resets the count and the delay. */
public class RetryTransientErrors {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "transient",
            flaky().retryWhen(
                Retry.backoff(2, ms(100))
                    .jitter(0)
                    .transientErrors(true)
                    .doBeforeRetry(s ->
                        System.out.println(
                            s.totalRetries() + " in all, " + s.totalRetriesInARow() + " in a row"
                        )
                    )
            )
        );
        Thread.sleep(5000);
        watch("plain", flaky().retryWhen(Retry.backoff(2, ms(100)).jitter(0)));
        Thread.sleep(5000);
        watch("in a row", flaky().retryWhen(Retry.maxInARow(2)));
    }

    static Flux<Integer> flaky() {
        AtomicInteger attempts = new AtomicInteger();
        return Flux.defer(() -> {
            int attempt = attempts.incrementAndGet();
            Flux<Integer> failure = Flux.error(boom("attempt " + attempt));
            return attempt == 3 || attempt == 5 ? failure.startWith(attempt) : failure;
        });
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
