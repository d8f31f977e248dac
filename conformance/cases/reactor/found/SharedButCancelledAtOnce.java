import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A subscriber that cancels in onSubscribe still starts a shared source. */
public class SharedButCancelledAtOnce {

    public static void main(String[] args) throws InterruptedException {
        watch("flux", ticks("source", 100, 2).share().hide().take(0, false));
        Thread.sleep(500);
        watch("grace", ticks("source", 100, 2).publish().refCount(1, ms(50)).hide().take(0, false));
        Thread.sleep(500);
        watch("mono", one("source", at(100, 1)).share().flux().take(0, false));
        Thread.sleep(500);
        watch(
            "filterWhen",
            upTo(2)
                .filterWhen(v -> Mono.just(true))
                .hide()
                .take(0, false)
        );
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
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
