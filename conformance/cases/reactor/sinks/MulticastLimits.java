import java.util.List;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/** A multicast buffer fills up, and by default the sink ends with its last subscriber. */
public class MulticastLimits {

    public static void main(String[] args) {
        System.out.println(
            "default holds " + fill(Sinks.many().multicast().onBackpressureBuffer())
        );
        for (int size : List.of(1, 3, 8, 20))
            System.out.println(
                size + " holds " + fill(Sinks.many().multicast().onBackpressureBuffer(size))
            );
        Sinks.Many<Integer> stalled = Sinks.many().multicast().onBackpressureBuffer(8);
        stalled.asFlux().subscribe(new Manual<>(0));
        System.out.println("stalled holds " + fill(stalled));
        for (boolean autoCancel : List.of(true, false)) {
            Sinks.Many<Integer> sink = Sinks.many().multicast().onBackpressureBuffer(8, autoCancel);
            sink.asFlux().subscribe().dispose();
            System.out.println("after the last left " + sink.tryEmitNext(1));
            watch("newcomer", sink.asFlux());
        }
        for (int taken : List.of(1, 2)) {
            Sinks.Many<Integer> used = Sinks.many().multicast().onBackpressureBuffer(8);
            var only = used.asFlux().take(taken).subscribe();
            used.tryEmitNext(1);
            only.dispose();
            System.out.println("used and left, it swallows " + fill(used));
            watch("newcomer", used.asFlux());
        }
    }

    static int fill(Sinks.Many<Integer> sink) {
        int count = 0;
        while (sink.tryEmitNext(count).isSuccess()) count++;
        System.out.println(sink.tryEmitNext(count));
        return count;
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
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
}
