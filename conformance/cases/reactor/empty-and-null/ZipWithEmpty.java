import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One empty source completes Mono.zip empty at once and cancels the others. */
public class ZipWithEmpty {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "zip",
            Mono.zip(call("movie", 300), nothing("rating", 100)).map(
                t -> t.getT1() + "/" + t.getT2()
            )
        );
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

    static Mono<String> nothing(String id, long millis) {
        return inFlight(id, millis).flatMap(t -> Mono.empty());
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
