import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** delayElement does not delay emptiness or errors; delaySubscription does. */
public class DelayElementOnEmpty {

    public static void main(String[] args) throws InterruptedException {
        watch("value", Mono.just("v").delayElement(Duration.ofMillis(100)));
        watch("empty", Mono.empty().delayElement(Duration.ofMillis(100)));
        watch(
            "error",
            Mono.error(new IllegalStateException("x")).delayElement(Duration.ofMillis(100))
        );
        watch("subscription", Mono.empty().delaySubscription(Duration.ofMillis(150)));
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
