import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;

/** A timeout below retry is one budget for all attempts. */
public class TimeoutAfterRetry {

    public static void main(String[] args) throws InterruptedException {
        failing("flaky", 80)
            .retry(5)
            .timeout(Duration.ofMillis(200))
            .subscribe(
                v -> System.out.println("next " + v),
                e -> System.out.println("error " + e.getClass().getSimpleName())
            );
        Thread.sleep(1000);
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
