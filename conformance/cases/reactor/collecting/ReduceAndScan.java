import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** scan with a seed emits the seed first; reduce without a seed is empty for an empty source. */
public class ReduceAndScan {

    public static void main(String[] args) {
        watch("scan", Flux.just(1, 2, 3).scan(10, (a, b) -> a + b));
        watch("reduce", Flux.just(1, 2, 3).reduce((a, b) -> a + b));
        watch("empty", Flux.<Integer>empty().reduce((a, b) -> a + b));
        watch("seeded", Flux.<Integer>empty().reduce(0, (a, b) -> a + b));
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
