import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** take cancels what is above it and completes what is below it. */
public class TakeCancelsUpstream {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            Flux.interval(Duration.ofMillis(100))
                .doOnCancel(() -> System.out.println("cancel above"))
                .doFinally(s -> System.out.println("above " + s))
                .take(2)
                .doFinally(s -> System.out.println("below " + s))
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
