import java.time.Duration;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Mono;

/** delayUntil passes a cancellation on after it has completed empty. */
public class DelayUntilCancelAfterEmpty {

    public static void main(String[] args) {
        Manual<Object> subscriber = new Manual<>(0);
        one("source", Mono.empty())
            .delayUntil(v -> at(10, v))
            .hide()
            .singleOptional()
            .subscribe(subscriber);
        subscriber.cancel();
    }

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
    }

    static <T> Mono<T> one(String name, Mono<T> source) {
        return source
            .hide()
            .doOnRequest(n -> System.out.println(name + " request " + amount(n)))
            .doOnCancel(() -> System.out.println(name + " cancel"))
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
