import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** onErrorReturn passes no request on while it completes. */
public class OnErrorReturnAfterTheEnd {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "sums",
            ticks("source", 100, 1)
                .onErrorReturn(9)
                .hide()
                .window(2)
                .hide()
                .concatMap(w -> w.hide().reduce(0, (a, b) -> a + b))
        );
        Thread.sleep(500);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Flux<Integer> ticks(String name, long period, int count) {
        return spy(
            name,
            Flux.interval(Duration.ofMillis(period))
                .take(count, false)
                .map(t -> t.intValue() + 1)
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static <T> Flux<T> spy(String name, Flux<T> source) {
        return source
            .hide()
            .doOnRequest(n -> System.out.println(name + " request " + amount(n)))
            .doOnCancel(() -> System.out.println(name + " cancel"))
            .hide();
    }

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }
}
