import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** takeLast(1) waits for demand before it asks. */
public class TakeLastOne {

    public static void main(String[] args) throws InterruptedException {
        slowly("one", upTo(2).takeLast(1));
    }

    static Flux<Integer> upTo(int count) {
        return spy("source", Flux.range(1, count));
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
