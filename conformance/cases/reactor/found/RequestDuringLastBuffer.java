import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** A request made inside the last buffer still reaches the source. */
public class RequestDuringLastBuffer {

    public static void main(String[] args) {
        upTo(2)
            .bufferWhile(v -> v < 9)
            .hide()
            .buffer(3)
            .subscribe(
                new Manual<Object>(Long.MAX_VALUE) {
                    @Override
                    protected void hookOnNext(Object values) {
                        System.out.println("next " + values);
                        request(3);
                    }
                }
            );
    }

    static Flux<Integer> upTo(int count) {
        return spy("source", Flux.range(1, count));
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
