import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** delayElements delays one element at a time; delaySequence shifts them all together. */
public class DelayElementsSpacesOut {

    public static void main(String[] args) throws InterruptedException {
        watch("elements", Flux.just("a", "b", "c").delayElements(Duration.ofMillis(100)));
        Thread.sleep(400);
        watch("sequence", Flux.just("a", "b", "c").delaySequence(Duration.ofMillis(100)));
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
