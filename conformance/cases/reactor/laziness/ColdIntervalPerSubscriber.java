import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Each subscriber to an interval gets its own timer, starting from zero after one period. */
public class ColdIntervalPerSubscriber {

    public static void main(String[] args) throws InterruptedException {
        var ticks = Flux.interval(Duration.ofMillis(100)).take(3);
        watch("a", ticks);
        Thread.sleep(150);
        watch("b", ticks);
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
