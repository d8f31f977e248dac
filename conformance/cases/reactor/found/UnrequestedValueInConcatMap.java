import java.time.Duration;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** concatMap ignores a value that comes before its first request. */
public class UnrequestedValueInConcatMap {

    public static void main(String[] args) throws InterruptedException {
        Manual<Integer> subscriber = new Manual<>(0);
        upTo(3)
            .sample(ms(100))
            .hide()
            .concatMap(v -> at(10, v))
            .subscribe(subscriber);
        Thread.sleep(100);
        subscriber.request(1);
        Thread.sleep(100);
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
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
