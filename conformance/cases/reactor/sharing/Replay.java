import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.ConnectableFlux;
import reactor.core.publisher.Flux;

/** replay gives late subscribers its history. */
public class Replay {

    public static void main(String[] args) throws InterruptedException {
        ConnectableFlux<Integer> all = ticks("source", 100, 3).replay();
        all.connect();
        Thread.sleep(250);
        watch("all", all);
        Thread.sleep(500);
        Flux<Integer> two = ticks("source", 100, 4).replay(2).autoConnect();
        watch("a", two);
        Thread.sleep(350);
        watch("b", two);
        Thread.sleep(500);
        Flux<Integer> recent = ticks("source", 100, 4).replay(ms(120)).autoConnect();
        watch("a", recent);
        Thread.sleep(350);
        watch("b", recent);
        Thread.sleep(500);
        Flux<Integer> counted = ticks("source", 100, 4).replay(1).refCount();
        watch("a", counted.take(2));
        Thread.sleep(350);
        watch("b", counted.take(1));
        Thread.sleep(500);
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
