import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** What reaches the source when the subscriber cancels inside onNext. */
public class CancelWhileEmitting {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "groupBy",
            ticks("source", 100, 2)
                .groupBy(v -> v % 2)
                .hide()
                .flatMap(g -> g.hide())
                .next()
        );
        Thread.sleep(500);
        watch("buffer", ticks("source", 100, 2).onBackpressureBuffer(2).hide().next());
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
