import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;

/** A transformation can read the Context. */
public class TransformDeferredContextual {

    public static void main(String[] args) {
        watch(
            "flux",
            Flux.just(1, 2, 3)
                .transformDeferredContextual((source, c) -> source.take(c.getOrDefault("limit", 9)))
                .contextWrite(Context.of("limit", 2))
        );
        watch(
            "mono",
            Mono.just("v")
                .transformDeferredContextual((source, c) -> source.map(v -> v + c.get("id")))
                .contextWrite(Context.of("id", 2))
        );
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
