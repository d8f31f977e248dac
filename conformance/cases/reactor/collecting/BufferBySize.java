import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** buffer emits full lists and a shorter last one, and can overlap. */
public class BufferBySize {

    public static void main(String[] args) {
        watch(
            "exact",
            Flux.range(1, 5)
                .buffer(2)
                .map(xs -> xs.toString())
        );
        watch(
            "sliding",
            Flux.range(1, 4)
                .buffer(3, 1)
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
