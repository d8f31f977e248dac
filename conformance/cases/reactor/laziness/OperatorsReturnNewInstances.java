import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Discarding the result of an operator leaves the original publisher unchanged. */
public class OperatorsReturnNewInstances {

    public static void main(String[] args) {
        var f = Flux.just("a", "b");
        f.map(v -> v.toUpperCase());
        watch("original", f);
        watch("mapped", f.map(v -> v.toUpperCase()));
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
