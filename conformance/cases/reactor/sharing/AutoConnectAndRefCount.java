import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** Both wait for enough subscribers, but only refCount disconnects. */
public class AutoConnectAndRefCount {

    public static void main(String[] args) throws InterruptedException {
        Flux<Integer> auto = ticks("source", 100, 4).publish().autoConnect(2);
        watch("a", auto.take(1));
        Thread.sleep(500);
        watch("b", auto.take(2));
        Thread.sleep(1000);
        Flux<Integer> counted = ticks("source", 100, 4).publish().refCount(2);
        watch("a", counted.take(1));
        Thread.sleep(500);
        watch("b", counted.take(2));
        Thread.sleep(1000);
        watch("default", upTo(2).publish().autoConnect());
        watch("default", upTo(2).publish().refCount());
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
