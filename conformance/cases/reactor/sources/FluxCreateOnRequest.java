import java.util.concurrent.atomic.AtomicReference;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** A sink learns of demand and of cancellation. */
public class FluxCreateOnRequest {

    public static void main(String[] args) {
        AtomicReference<FluxSink<Integer>> held = new AtomicReference<>();
        Manual<Integer> subscriber = new Manual<>(2);
        Flux.<Integer>create(sink -> {
            held.set(sink);
            sink.onRequest(n -> System.out.println("asked for " + n));
        }).subscribe(subscriber);
        FluxSink<Integer> sink = held.get();
        sink.next(1);
        System.out.println("wanted " + sink.requestedFromDownstream());
        subscriber.request(3);
        System.out.println("wanted " + sink.requestedFromDownstream());
        subscriber.cancel();
        System.out.println("cancelled " + sink.isCancelled());
        sink.next(2);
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
}
