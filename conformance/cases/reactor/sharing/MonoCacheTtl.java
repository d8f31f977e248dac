import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A cached value expires a set time after it arrived. */
public class MonoCacheTtl {

    public static void main(String[] args) throws InterruptedException {
        var m = call("token", 50).cache(Duration.ofMillis(200));
        watch("a", m);
        Thread.sleep(230);
        watch("b", m);
        Thread.sleep(40);
        watch("c", m);
        Thread.sleep(1000);
    }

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

    static Mono<String> call(String id, long millis) {
        return inFlight(id, millis).map(t -> id);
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
