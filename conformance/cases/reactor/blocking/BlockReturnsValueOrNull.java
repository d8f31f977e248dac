import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;

/** block waits for the value and returns null for an empty Mono. */
public class BlockReturnsValueOrNull {

    public static void main(String[] args) {
        var first = call("a", 100).block();
        System.out.println("got " + first);
        var second = nothing("b", 50).block();
        System.out.println("got " + second);
    }

    static Mono<String> call(String id, long millis) {
        return inFlight(id, millis).map(t -> id);
    }

    static Mono<String> nothing(String id, long millis) {
        return inFlight(id, millis).flatMap(t -> Mono.empty());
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
