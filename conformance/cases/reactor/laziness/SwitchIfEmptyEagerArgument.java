import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The argument of switchIfEmpty is built even when it is not needed, unless it is deferred. */
public class SwitchIfEmptyEagerArgument {

    public static void main(String[] args) throws InterruptedException {
        watch("plain", Mono.just("hit").switchIfEmpty(fallback("eager")));
        watch("deferred", Mono.just("hit").switchIfEmpty(Mono.defer(() -> fallback("lazy"))));
        watch("miss", Mono.<String>empty().switchIfEmpty(Mono.defer(() -> fallback("needed"))));
        Thread.sleep(1000);
    }

    static Mono<String> fallback(String who) {
        System.out.println("build " + who);
        return call(who, 50);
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
