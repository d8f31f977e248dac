import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;

/** onErrorMap translates only matching errors and can keep the cause. */
public class OnErrorMapWithCause {

    public static void main(String[] args) throws InterruptedException {
        failing("db", 20)
            .onErrorMap(IllegalArgumentException.class, e -> new RuntimeException("wrong"))
            .onErrorMap(IllegalStateException.class, e -> new RuntimeException("lookup failed", e))
            .subscribe(
                v -> System.out.println("next " + v),
                e -> System.out.println(describe(e) + " / " + describe(e.getCause()))
            );
        Thread.sleep(1000);
    }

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
