import java.util.concurrent.atomic.AtomicInteger;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Suppliers run for each subscriber, and what they throw is the error. */
public class DeferAndError {

    public static void main(String[] args) {
        AtomicInteger count = new AtomicInteger();
        Flux<Integer> growing = Flux.defer(() -> Flux.range(1, count.incrementAndGet()));
        watch("first", growing);
        watch("second", growing);
        watch("throws", Flux.defer(() -> fail("in defer")));
        watch("null", Mono.defer(() -> null));
        Mono<String> failure = Mono.error(() -> boom("error " + count.incrementAndGet()));
        watch("first", failure);
        watch("second", failure);
        watch("flux", Flux.error(() -> boom("supplied")));
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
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
