import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** create buffers by default, and each strategy treats values without demand in its own way. */
public class FluxCreate {

    public static void main(String[] args) throws InterruptedException {
        slowly("buffer", Flux.create(sink -> burst(sink)));
        slowly("drop", Flux.create(sink -> burst(sink), FluxSink.OverflowStrategy.DROP));
        slowly("latest", Flux.create(sink -> burst(sink), FluxSink.OverflowStrategy.LATEST));
        slowly("error", Flux.create(sink -> burst(sink), FluxSink.OverflowStrategy.ERROR));
        watch(
            "throws",
            Flux.create(sink -> {
                sink.next(1);
                fail("thrown");
            })
        );
        watch("push", Flux.push(sink -> burst(sink)));
    }

    static void burst(FluxSink<Object> sink) {
        sink.onCancel(() -> System.out.println("on cancel"));
        sink.onDispose(() -> System.out.println("on dispose"));
        for (int i = 1; i <= 4; i++) sink.next(i);
        sink.complete();
    }

    static <T> T fail(String message) {
        throw new IllegalStateException(message);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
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
}
