import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** subscribe returns at once for timed work and after the last signal for synchronous work. */
public class SubscribeDoesNotWait {

    public static void main(String[] args) throws InterruptedException {
        watch("timed", at(100, "x"));
        System.out.println("after timed");
        watch("sync", Flux.just(1, 2));
        System.out.println("after sync");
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
