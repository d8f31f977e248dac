import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** window splits into inner streams and opens no empty trailing one. */
public class WindowBySize {

    public static void main(String[] args) {
        watch(
            "out",
            Flux.range(1, 4)
                .hide()
                .window(2)
                .flatMap(w -> w.collectList())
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
