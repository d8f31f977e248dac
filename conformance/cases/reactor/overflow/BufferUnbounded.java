import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** onBackpressureBuffer requests everything and hands it out on demand. */
public class BufferUnbounded {

    public static void main(String[] args) throws InterruptedException {
        var s = new Manual<Object>(1);
        numbers(4).onBackpressureBuffer().subscribe(s);
        Thread.sleep(100);
        s.request(5);
    }

    static Flux<Integer> numbers(int count) {
        return Flux.range(1, count)
            .hide()
            .doOnRequest(n -> System.out.println("request " + amount(n)))
            .hide();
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

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }
}
