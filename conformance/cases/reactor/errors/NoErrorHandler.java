import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** An error without a handler is logged, not thrown. */
public class NoErrorHandler {

    public static void main(String[] args) {
        Flux.error(boom("unheard")).subscribe(v -> System.out.println(v));
        Mono.error(boom("unheard")).subscribe();
        Mono.just(1).subscribe(
            v -> fail("in consumer"),
            e -> System.out.println("mono error " + describe(e)),
            () -> System.out.println("mono complete")
        );
        Flux.just(1, 2).subscribe(
            v -> System.out.println(v),
            e -> System.out.println("flux error " + describe(e)),
            () -> fail("in completion")
        );
        System.out.println("still running");
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }

    static <T> T fail(String message) {
        throw new IllegalStateException(message);
    }
}
