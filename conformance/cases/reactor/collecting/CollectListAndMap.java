import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** collectList gives an empty list for an empty source; in collectMap the last value per key wins. */
public class CollectListAndMap {

    public static void main(String[] args) {
        watch(
            "empty",
            Flux.empty()
                .collectList()
                .map(xs -> xs.toString())
                .defaultIfEmpty("no list")
        );
        watch(
            "map",
            Flux.just("ant", "bee", "asp")
                .collectMap(w -> w.substring(0, 1))
                .map(m -> m.get("a") + " " + m.get("b"))
        );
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
