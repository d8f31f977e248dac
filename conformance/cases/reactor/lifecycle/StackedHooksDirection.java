import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** doFirst and doFinally run bottom to top; doOnSubscribe runs top to bottom. */
public class StackedHooksDirection {

    public static void main(String[] args) {
        watch(
            "out",
            Flux.just(1)
                .hide()
                .doFirst(() -> System.out.println("first A"))
                .doOnSubscribe(s -> System.out.println("subscribe A"))
                .doFinally(s -> System.out.println("finally A"))
                .doFirst(() -> System.out.println("first B"))
                .doOnSubscribe(s -> System.out.println("subscribe B"))
                .doFinally(s -> System.out.println("finally B"))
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
