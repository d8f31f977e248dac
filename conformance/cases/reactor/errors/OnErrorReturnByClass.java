import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** onErrorReturn with a class matches subclasses and lets other errors pass. */
public class OnErrorReturnByClass {

    public static void main(String[] args) {
        var bad = Mono.<String>error(new IllegalArgumentException("bad id"));
        watch("same", bad.onErrorReturn(IllegalArgumentException.class, "x"));
        watch("parent", bad.onErrorReturn(RuntimeException.class, "y"));
        watch("other", bad.onErrorReturn(IllegalStateException.class, "z"));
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
