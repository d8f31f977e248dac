import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** doOnDiscard sees the values that stages above it throw away. */
public class DoOnDiscard {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "filter",
            upTo(3)
                .filter(v -> v == 2)
                .doOnDiscard(Integer.class, v -> System.out.println("discarded " + v))
        );
        watch(
            "skip",
            upTo(3)
                .skip(2)
                .doOnDiscard(Integer.class, v -> System.out.println("discarded " + v))
        );
        watch(
            "collectList",
            broken(2)
                .collectList()
                .doOnDiscard(Integer.class, v -> System.out.println("discarded " + v))
        );
        slowly(
            "buffered",
            upTo(5)
                .onBackpressureBuffer()
                .doOnDiscard(Integer.class, v -> System.out.println("discarded " + v))
        );
        watch(
            "mono",
            Mono.just(1)
                .hide()
                .filter(v -> v == 2)
                .doOnDiscard(Integer.class, v -> System.out.println("discarded " + v))
        );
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
