import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** onErrorComplete turns a matching error into completion. */
public class OnErrorComplete {

    public static void main(String[] args) {
        var f = Flux.concat(Flux.just(1), Flux.<Integer>error(new IllegalStateException("boom")));
        watch("all", f.onErrorComplete());
        watch("other", f.onErrorComplete(IllegalArgumentException.class));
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
