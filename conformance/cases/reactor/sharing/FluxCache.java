import java.time.Duration;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** cache replays all, the last few, or the recent. */
public class FluxCache {

    public static void main(String[] args) throws InterruptedException {
        Flux<Integer> all = ticks("source", 100, 3).cache();
        watch("a", all);
        Thread.sleep(250);
        watch("b", all);
        Thread.sleep(250);
        watch("c", all);
        slowly("cached", all);
        Flux<Integer> last = ticks("source", 100, 3).cache(1);
        watch("a", last);
        Thread.sleep(500);
        watch("b", last);
        Flux<Integer> recent = ticks("source", 100, 3).cache(ms(250));
        watch("a", recent);
        Thread.sleep(420);
        watch("b", recent);
        Thread.sleep(500);
        watch("c", recent);
        Thread.sleep(500);
        Flux<Integer> failed = broken(1).cache();
        watch("a", failed);
        watch("b", failed);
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

    static Flux<Integer> broken(int count) {
        return spy(
            "source",
            Flux.range(1, count).concatWith(Mono.error(new IllegalStateException("broken")))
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

    /** Asks for nothing at first, then for one, then for two, and then cancels. */
    static <T> void slowly(String label, Publisher<T> source) throws InterruptedException {
        System.out.println(label + " with little demand");
        Manual<T> subscriber = new Manual<>(0);
        source.subscribe(subscriber);
        Thread.sleep(1000);
        subscriber.request(1);
        Thread.sleep(1000);
        subscriber.request(2);
        Thread.sleep(1000);
        subscriber.cancel();
    }

    static class Manual<T> extends BaseSubscriber<T> {

        private final long initial;

        Manual(long initial) {
            this.initial = initial;
        }

        @Override
        protected void hookOnSubscribe(Subscription subscription) {
            if (initial > 0) request(initial);
        }

        @Override
        protected void hookOnNext(T value) {
            System.out.println("next " + value);
        }

        @Override
        protected void hookOnError(Throwable e) {
            System.out.println("error " + describe(e));
        }

        @Override
        protected void hookOnComplete() {
            System.out.println("complete");
        }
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
