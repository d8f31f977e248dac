import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** single() demands exactly one element; next() takes the first and cancels. */
public class SingleAndNext {

    public static void main(String[] args) {
        watch("empty", Flux.empty().hide().single());
        watch("many", Flux.just(1, 2).single());
        watch("one", Flux.just(1).hide().single());
        watch("mono", Mono.empty().hide().single());
        watch(
            "next",
            Flux.just(7, 8)
                .hide()
                .doOnCancel(() -> System.out.println("cancelled"))
                .next()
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
