import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/** emitNext turns an overflow into an error, and orThrow turns a failure into an exception. */
public class EmitAndErrors {

    public static void main(String[] args) throws InterruptedException {
        Sinks.Many<Integer> direct = Sinks.many().multicast().directBestEffort();
        direct.emitNext(0, Sinks.EmitFailureHandler.FAIL_FAST);
        direct.asFlux().subscribe(new Manual<>(1));
        direct.emitNext(1, Sinks.EmitFailureHandler.FAIL_FAST);
        direct.emitNext(2, Sinks.EmitFailureHandler.FAIL_FAST);
        System.out.println("failure " + direct.tryEmitNext(3).isFailure());
        try {
            direct.tryEmitNext(4).orThrow();
        } catch (RuntimeException e) {
            System.out.println(describe(e));
        }
        Sinks.Many<Integer> unicast = Sinks.many().unicast().onBackpressureBuffer();
        unicast.tryEmitNext(1);
        unicast.tryEmitError(boom("after one"));
        slowly("unicast", unicast.asFlux());
        Sinks.Many<Integer> replay = Sinks.many().replay().all();
        replay.tryEmitNext(1);
        replay.emitError(boom("after one"), Sinks.EmitFailureHandler.FAIL_FAST);
        watch("replay", replay.asFlux());
        Sinks.Many<Integer> left = Sinks.many().unicast().onBackpressureBuffer();
        left.asFlux().subscribe().dispose();
        System.out.println("after cancel " + left.tryEmitNext(1));
        left.emitComplete(Sinks.EmitFailureHandler.FAIL_FAST);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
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
}
