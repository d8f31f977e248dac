import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Flux.zip pairs by index and ends with the shorter source. */
public class FluxZipShortest {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "zip",
            Flux.zip(
                Flux.just("a", "b", "c"),
                Flux.interval(Duration.ofMillis(100)).doOnCancel(() ->
                    System.out.println("ticks cancelled")
                )
            ).map(t -> t.getT1() + t.getT2())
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
