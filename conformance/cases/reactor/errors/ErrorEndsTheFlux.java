import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** An exception in map cancels the source and ends the Flux; onErrorReturn does not continue it. */
public class ErrorEndsTheFlux {

    public static void main(String[] args) {
        watch(
            "out",
            Flux.range(1, 5)
                .hide()
                .doOnCancel(() -> System.out.println("source cancelled"))
                .map(v -> {
                    if (v == 3) throw new IllegalStateException("three");
                    return v;
                })
                .onErrorReturn(-1)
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
