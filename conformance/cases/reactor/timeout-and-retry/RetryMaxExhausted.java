import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.Exceptions;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** Retry.max wraps the last failure in a retries-exhausted error. */
public class RetryMaxExhausted {

    public static void main(String[] args) throws InterruptedException {
        Mono.defer(() -> {
            attempt++;
            return failing("try" + attempt, 10);
        })
            .retryWhen(Retry.max(2))
            .subscribe(
                v -> System.out.println("next " + v),
                e -> {
                    System.out.println(describe(e));
                    System.out.println("cause " + describe(e.getCause()));
                    System.out.println("exhausted " + Exceptions.isRetryExhausted(e));
                    System.out.println("illegal state " + (e instanceof IllegalStateException));
                }
            );
        Thread.sleep(1000);
    }

    static int attempt = 0;

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static Mono<String> failing(String id, long millis) {
        return inFlight(id, millis).flatMap(t ->
            Mono.error(new IllegalStateException(id + " failed"))
        );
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
