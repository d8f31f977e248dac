import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** expand is breadth first and expandDeep depth first; both emit the seed. */
public class ExpandBreadthFirst {

    public static void main(String[] args) {
        watch(
            "expand",
            Mono.just(1)
                .expand(n -> children(n))
                .collectList()
                .map(xs -> xs.toString())
        );
        watch(
            "deep",
            Mono.just(1)
                .expandDeep(n -> children(n))
                .collectList()
                .map(xs -> xs.toString())
        );
    }

    static Flux<Integer> children(int n) {
        return n < 4 ? Flux.just(n * 2, n * 2 + 1) : Flux.empty();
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
