import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SignalType;

/** Every hook of a BaseSubscriber. */
public class BaseSubscriberHooks {

    public static void main(String[] args) {
        upTo(2).subscribe(new Loud(9));
        broken(1).subscribe(new Loud(9));
        upTo(5).subscribe(new Loud(2));
        upTo(2).subscribe(
            new BaseSubscriber<Integer>() {
                @Override
                protected void hookOnNext(Integer value) {
                    System.out.println("by default " + value);
                }
            }
        );
        upTo(2).subscribe(
            new Manual<Integer>(5) {
                @Override
                protected void hookOnNext(Integer value) {
                    fail("in hook");
                }
            }
        );
        Manual<Integer> greedy = new Manual<>(1);
        upTo(3).subscribe(greedy);
        greedy.requestUnbounded();
        System.out.println("disposed " + greedy.isDisposed());
    }

    static class Loud extends BaseSubscriber<Integer> {

        private final int last;

        Loud(int last) {
            this.last = last;
        }

        @Override
        protected void hookOnSubscribe(Subscription subscription) {
            subscription.request(1);
        }

        @Override
        protected void hookOnNext(Integer value) {
            System.out.println("next " + value);
            if (value == last) cancel();
            else request(1);
            System.out.println("handled " + value);
        }

        @Override
        protected void hookOnComplete() {
            System.out.println("complete");
        }

        @Override
        protected void hookOnError(Throwable e) {
            System.out.println("error " + describe(e));
        }

        @Override
        protected void hookOnCancel() {
            System.out.println("cancelled");
        }

        @Override
        protected void hookFinally(SignalType type) {
            System.out.println("finally " + type);
        }
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static <T> T fail(String message) {
        throw new IllegalStateException(message);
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
