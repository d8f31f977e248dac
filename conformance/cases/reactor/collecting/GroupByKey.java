import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** groupBy routes each element to the group of its key as it arrives. */
public class GroupByKey {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            Flux.just("ant", "bee", "asp", "cow", "bat")
                .delayElements(Duration.ofMillis(10))
                .groupBy(w -> w.substring(0, 1))
                .flatMap(g -> g.index().map(t -> g.key() + t.getT1() + "=" + t.getT2()))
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
