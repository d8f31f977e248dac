import java.time.Duration;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Each kind of signal can have its own publisher. */
public class FlatMapBySignal {

    public static void main(String[] args) throws InterruptedException {
        probe("flatMap", source ->
            source.flatMap(
                v -> Mono.just("value " + v),
                e -> Mono.just("failed"),
                () -> Mono.just("done")
            )
        );
    }

    /** Runs the operator over values, nothing, an error and timed values, and with little demand. */
    static void probe(String name, Function<Flux<Integer>, Publisher<?>> operator)
        throws InterruptedException {
        System.out.println("== " + name);
        watch("values", operator.apply(upTo(5)));
        Thread.sleep(1000);
        watch("empty", operator.apply(upTo(0)));
        Thread.sleep(1000);
        watch("broken", operator.apply(broken(2)));
        Thread.sleep(1000);
        watch("timed", operator.apply(ticks("source", 100, 4)));
        Thread.sleep(2000);
        slowly("values", operator.apply(upTo(6)));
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
