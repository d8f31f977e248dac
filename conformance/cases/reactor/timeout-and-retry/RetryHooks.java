import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;
import reactor.util.retry.RetrySpec;

/** A spec is immutable, its hooks add up, and its last filter wins. */
public class RetryHooks {

    public static void main(String[] args) throws InterruptedException {
        RetrySpec base = Retry.max(1);
        base.doBeforeRetry(s -> System.out.println("lost"));
        watch(
            "hooks",
            failing("api", 10).retryWhen(
                base
                    .doBeforeRetry(s -> System.out.println("before 1"))
                    .doBeforeRetry(s -> System.out.println("before 2"))
                    .doAfterRetry(s -> System.out.println("after"))
            )
        );
        Thread.sleep(1000);
        watch("filters", failing("api", 10).retryWhen(base.filter(e -> false).filter(e -> true)));
        Thread.sleep(1000);
        watch(
            "hook throws",
            failing("api", 10).retryWhen(base.doBeforeRetry(s -> fail("in hook")))
        );
        Thread.sleep(1000);
        watch("none", failing("api", 10).retryWhen(Retry.max(0)));
        Thread.sleep(1000);
        watch(
            "original",
            failing("api", 10).retryWhen(
                Retry.fixedDelay(1, ms(50)).onRetryExhaustedThrow((spec, s) -> s.failure())
            )
        );
        Thread.sleep(1000);
        watch("indefinitely", failing("api", 30).retryWhen(Retry.indefinitely()).take(ms(100)));
        Thread.sleep(1000);
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static <T> T fail(String message) {
        throw new IllegalStateException(message);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Mono<String> failing(String id, long millis) {
        return inFlight(id, millis).flatMap(t ->
            Mono.error(new IllegalStateException(id + " failed"))
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static Mono<Long> inFlight(String id, long millis) {
        return Mono.defer(() -> {
            AtomicBoolean done = new AtomicBoolean();
            System.out.println("start " + id);
            return Mono.delay(Duration.ofMillis(millis))
                .doOnNext(t -> done.set(true))
                .doOnCancel(() -> {
                    if (!done.get()) System.out.println("cancel " + id);
                });
        });
    }
}
