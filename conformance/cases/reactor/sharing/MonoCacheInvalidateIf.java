import java.util.concurrent.atomic.AtomicInteger;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The cached value is tested for each new subscriber. */
public class MonoCacheInvalidateIf {

    public static void main(String[] args) {
        AtomicInteger version = new AtomicInteger();
        AtomicInteger oldest = new AtomicInteger();
        Mono<Integer> token = Mono.fromSupplier(version::incrementAndGet).cacheInvalidateIf(
            v -> v < oldest.get()
        );
        watch("a", token);
        watch("b", token);
        oldest.set(2);
        watch("c", token);
        watch("d", token);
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
