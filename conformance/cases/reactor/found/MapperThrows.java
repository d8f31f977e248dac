import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What is cancelled when a mapper throws. */
public class MapperThrows {

    public static void main(String[] args) throws InterruptedException {
        watch("zipWhen", one("source", at(10, 1)).zipWhen(v -> fail("in mapper")));
        Thread.sleep(100);
        watch("concatMap", upTo(4).concatMap(v -> fail("in mapper"), 2));
        watch("boundary", upTo(4).concatMapDelayError(v -> fail("in mapper"), false, 2));
        watch("end", upTo(4).concatMapDelayError(v -> fail("in mapper"), true, 2));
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

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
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
