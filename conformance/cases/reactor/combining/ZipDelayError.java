import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** zipDelayError waits for every source and combines several failures. */
public class ZipDelayError {

    public static void main(String[] args) throws InterruptedException {
        watch("one", Mono.zipDelayError(call("a", 300), failing("b", 100)).map(t -> t.getT1()));
        Thread.sleep(400);
        Mono.zipDelayError(failing("c", 200), failing("d", 100)).subscribe(
            t -> System.out.println("next"),
            e -> {
                System.out.println(describe(e));
                Exceptions.unwrapMultiple(e).forEach(x ->
                    System.out.println("part " + describe(x))
                );
            }
        );
        Thread.sleep(1000);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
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
