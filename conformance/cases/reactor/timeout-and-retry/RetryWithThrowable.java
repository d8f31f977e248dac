import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;
import reactor.util.retry.Retry;

/** A companion can see the bare errors, and a spec can carry a Context. */
public class RetryWithThrowable {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "errors",
            failing("api", 10).retryWhen(
                Retry.withThrowable(errors ->
                    errors.doOnNext(e -> System.out.println(describe(e))).take(2)
                )
            )
        );
        Thread.sleep(1000);
        watch(
            "context",
            failing("api", 10).retryWhen(
                Retry.max(1)
                    .withRetryContext(Context.of("id", 7))
                    .doBeforeRetry(s -> System.out.println("id " + s.retryContextView().get("id")))
            )
        );
        Thread.sleep(1000);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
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
