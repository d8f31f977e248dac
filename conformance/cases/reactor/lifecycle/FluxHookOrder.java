import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The order of side-effect hooks on a Flux that completes. */
public class FluxHookOrder {

    public static void main(String[] args) {
        watch(
            "out",
            Flux.just(1, 2)
                .hide()
                .doFirst(() -> System.out.println("first"))
                .doOnSubscribe(s -> System.out.println("subscribe"))
                .doOnRequest(n -> System.out.println("request " + amount(n)))
                .doOnNext(v -> System.out.println("doOnNext " + v))
                .doOnComplete(() -> System.out.println("doOnComplete"))
                .doOnTerminate(() -> System.out.println("terminate"))
                .doAfterTerminate(() -> System.out.println("afterTerminate"))
                .doFinally(s -> System.out.println("finally " + s))
        );
    }

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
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
