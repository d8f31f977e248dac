import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Zero, the empty string and false are ordinary elements. */
public class FalsyValuesAreValues {

    public static void main(String[] args) {
        watch("zero", Mono.just(0).defaultIfEmpty(9));
        watch(
            "text",
            Mono.justOrEmpty("")
                .map(v -> "<" + v + ">")
                .switchIfEmpty(Mono.just("none"))
        );
        watch("flag", Mono.fromCallable(() -> false).zipWith(Mono.just(0), (a, b) -> a + "/" + b));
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
