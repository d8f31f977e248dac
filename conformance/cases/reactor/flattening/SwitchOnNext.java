import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** switchOnNext follows the latest publisher. */
public class SwitchOnNext {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "latest",
            Flux.switchOnNext(ticks("outer", 100, 3).map(v -> ticks("inner " + v, 40, 3)))
        );
        Thread.sleep(1000);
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
