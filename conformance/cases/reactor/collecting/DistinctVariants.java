import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** distinct drops every repeat; distinctUntilChanged only neighbouring ones. */
public class DistinctVariants {

    public static void main(String[] args) {
        var f = Flux.just(1, 1, 2, 1, 3, 3, 2);
        watch(
            "distinct",
            f
                .distinct()
                .collectList()
                .map(xs -> xs.toString())
        );
        watch(
            "changed",
            f
                .distinctUntilChanged()
                .collectList()
                .map(xs -> xs.toString())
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
