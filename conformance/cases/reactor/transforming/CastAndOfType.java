import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** ofType filters by class, and cast fails on a mismatch. */
public class CastAndOfType {

    public static void main(String[] args) {
        Flux<Object> mixed = Flux.just("a", 1, "b");
        watch("ofType", mixed.ofType(String.class));
        watchType("cast", mixed.cast(String.class));
        watch("mono", Mono.<Object>just(1).ofType(String.class));
        watch("mono cast", Mono.<Object>just("a").cast(String.class));
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static <T> void watchType(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + e.getClass().getSimpleName()),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
