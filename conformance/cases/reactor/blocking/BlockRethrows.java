import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;

/** block rethrows a runtime error as it is and wraps a TimeoutException. */
public class BlockRethrows {

    public static void main(String[] args) {
        try {
            failing("a", 50).block();
        } catch (RuntimeException e) {
            System.out.println("caught " + describe(e));
        }
        try {
            call("b", 500).timeout(Duration.ofMillis(100)).block();
        } catch (RuntimeException e) {
            System.out.println("caught " + describe(e));
            System.out.println("unwrapped " + e.getCause().getClass().getSimpleName());
        }
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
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
