import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A trigger that has fired is cancelled again with the chain. */
public class TimeoutCancelsItsTriggerTwice {

    public static void main(String[] args) {
        watch(
            "timeout",
            ticks("source", 100, 1)
                .timeout(one("trigger", Mono.just(8)))
                .hide()
                .flatMap(v -> at(10, v))
        );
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

    static Flux<Integer> ticks(String name, long period, int count) {
        return spy(
            name,
            Flux.interval(Duration.ofMillis(period))
                .take(count, false)
                .map(t -> t.intValue() + 1)
        );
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
