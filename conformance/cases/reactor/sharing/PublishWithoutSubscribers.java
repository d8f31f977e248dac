import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.ConnectableFlux;
import reactor.core.publisher.Flux;

/** Values are lost before the first subscriber, and held after the last one has left. */
public class PublishWithoutSubscribers {

    public static void main(String[] args) throws InterruptedException {
        ConnectableFlux<Integer> hot = ticks("source", 100, 8).publish();
        hot.connect();
        Thread.sleep(250);
        watch("a", hot.take(1));
        Thread.sleep(300);
        watch("b", hot);
        Thread.sleep(1000);
        ConnectableFlux<Integer> gone = upTo(3).publish();
        gone.connect();
        watch("late", gone);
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
