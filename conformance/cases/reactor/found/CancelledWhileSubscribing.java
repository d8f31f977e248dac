import java.util.List;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What operators still ask of their source after an immediate cancellation. */
public class CancelledWhileSubscribing {

    public static void main(String[] args) {
        watch(
            "flatMapIterable",
            upTo(2)
                .flatMapIterable(v -> List.of(v))
                .hide()
                .take(0, false)
        );
        watch(
            "bufferWhile",
            upTo(2)
                .bufferWhile(v -> v > 0)
                .hide()
                .limitRate(4)
                .hide()
                .take(0, false)
        );
        watch(
            "cacheInvalidateIf",
            one("source", Mono.just(1))
                .cacheInvalidateIf(v -> false)
                .flux()
                .take(0, false)
        );
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Flux<Integer> upTo(int count) {
        return spy("source", Flux.range(1, count));
    }

    static <T> Mono<T> one(String name, Mono<T> source) {
        return source
            .hide()
            .doOnRequest(n -> System.out.println(name + " request " + amount(n)))
            .doOnCancel(() -> System.out.println(name + " cancel"))
            .hide();
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }

    static <T> Flux<T> spy(String name, Flux<T> source) {
        return source
            .hide()
            .doOnRequest(n -> System.out.println(name + " request " + amount(n)))
            .doOnCancel(() -> System.out.println(name + " cancel"))
            .hide();
    }
}
