import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The write closest below the reader wins. */
public class ContextNearestWriteWins {

    public static void main(String[] args) {
        watch(
            "out",
            Mono.deferContextual(c -> Mono.just("user=" + c.get("user")))
                .contextWrite(c -> c.put("user", "near"))
                .contextWrite(c -> c.put("user", "far"))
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
