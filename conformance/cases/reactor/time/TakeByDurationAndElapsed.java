import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** take(Duration) completes on time; elapsed reports the gap before each element. */
public class TakeByDurationAndElapsed {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            Flux.interval(Duration.ofMillis(30), Duration.ofMillis(100))
                .elapsed()
                .map(t -> t.getT2() + " after " + t.getT1())
                .take(Duration.ofMillis(280))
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
