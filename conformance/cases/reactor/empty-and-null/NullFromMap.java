import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Null from map is a NullPointerException signal; mapNotNull drops the element instead. */
public class NullFromMap {

    public static void main(String[] args) {
        Flux.just(1, 2, 3)
            .hide()
            .map(v -> v == 2 ? null : "v" + v)
            .subscribe(
                v -> System.out.println("next " + v),
                e ->
                    System.out.println(
                        "error " +
                            e.getClass().getSimpleName() +
                            " " +
                            e.getMessage().endsWith("returned a null value.")
                    )
            );
        watch("mapNotNull", Flux.just(1, 2, 3).mapNotNull(v -> v == 2 ? null : "v" + v));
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
