import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/** Without a buffer, a unicast sink refuses what nobody asked for. */
public class UnicastWithoutBuffer {

    public static void main(String[] args) {
        exercise(Sinks.many().unicast().onBackpressureError());
    }

    /** Emits to nobody, to a slow and a fast subscriber, and after the end. */
    static void exercise(Sinks.Many<Integer> sink) {
        System.out.println("to nobody " + sink.tryEmitNext(1));
        Manual<Integer> slow = new Manual<>(1);
        sink.asFlux().subscribe(slow);
        System.out.println("to one " + sink.tryEmitNext(2) + " " + sink.tryEmitNext(3));
        watch("fast", sink.asFlux());
        System.out.println("subscribers " + sink.currentSubscriberCount());
        System.out.println("to two " + sink.tryEmitNext(4));
        slow.request(9);
        System.out.println("with demand " + sink.tryEmitNext(5));
        System.out.println("complete " + sink.tryEmitComplete());
        System.out.println("after the end " + sink.tryEmitNext(6) + " " + sink.tryEmitComplete());
        watch("late", sink.asFlux());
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
