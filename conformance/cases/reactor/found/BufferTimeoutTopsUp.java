import java.time.Duration;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** bufferTimeout counts down even from unbounded demand. */
public class BufferTimeoutTopsUp {

    public static void main(String[] args) throws InterruptedException {
        Manual<Object> subscriber = new Manual<>(Long.MAX_VALUE);
        ticks("source", 100, 4).bufferTimeout(2, ms(139)).subscribe(subscriber);
        Thread.sleep(167);
        subscriber.request(2);
        Thread.sleep(1000);
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static Flux<Integer> ticks(String name, long period, int count) {
        return spy(
            name,
            Flux.interval(Duration.ofMillis(period))
                .take(count, false)
                .map(t -> t.intValue() + 1)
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
