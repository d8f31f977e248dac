import java.io.IOException;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** onErrorContinue can be filtered, overtakes onErrorResume, and is stopped by onErrorStop. */
public class OnErrorContinueScope {

    public static void main(String[] args) {
        Flux<Integer> risky = Flux.range(1, 3)
            .hide()
            .map(v -> v == 2 ? fail("two") : v);
        watch(
            "class",
            risky.onErrorContinue(IllegalStateException.class, (e, v) ->
                System.out.println("skipped " + v)
            )
        );
        watch(
            "other class",
            risky.onErrorContinue(IOException.class, (e, v) -> System.out.println("skipped " + v))
        );
        watch(
            "predicate",
            risky.onErrorContinue(
                e -> e.getMessage().equals("two"),
                (e, v) -> System.out.println("skipped " + v)
            )
        );
        watch(
            "resume",
            risky
                .onErrorResume(e -> Mono.just(0))
                .onErrorContinue((e, v) -> System.out.println("skipped " + v))
        );
        watch(
            "stop",
            risky.onErrorStop().onErrorContinue((e, v) -> System.out.println("skipped " + v))
        );
        watch(
            "below",
            Flux.range(1, 3)
                .onErrorContinue((e, v) -> System.out.println("skipped " + v))
                .map(v -> v == 2 ? fail("two") : v)
        );
        watch(
            "mono",
            Mono.just(1)
                .hide()
                .map(v -> fail("one"))
                .onErrorContinue((e, v) -> System.out.println("skipped " + v))
        );
        watch(
            "mono stop",
            Mono.just(1)
                .hide()
                .map(v -> fail("one"))
                .onErrorStop()
                .onErrorContinue((e, v) -> System.out.println("skipped " + v))
        );
    }

    static <T> T fail(String message) {
        throw new IllegalStateException(message);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
