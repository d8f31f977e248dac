import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reading a missing key fails with NoSuchElementException. */
public class ContextMissingKey {

    public static void main(String[] args) {
        watch("out", Mono.deferContextual(c -> Mono.just("v=" + c.get("token"))));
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
