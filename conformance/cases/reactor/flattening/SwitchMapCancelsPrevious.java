import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** switchMap cancels the inner in flight when a new element arrives. */
public class SwitchMapCancelsPrevious {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            Flux.merge(at(10, "r"), at(60, "re"), at(300, "rea")).switchMap(q -> call(q, 100))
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

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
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
