import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Mono.just(null) throws at assembly; null from fromCallable or justOrEmpty means empty. */
public class NullFromJustAndCallable {

    public static void main(String[] args) {
        try {
            Mono.just(null);
            System.out.println("assembled");
        } catch (RuntimeException e) {
            System.out.println("thrown " + describe(e));
        }
        watch("callable", Mono.fromCallable(() -> null));
        watch("found", Mono.justOrEmpty(find(1)));
        watch("missing", Mono.justOrEmpty(find(2)));
    }

    static String find(int id) {
        return id == 1 ? "one" : null;
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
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
}
