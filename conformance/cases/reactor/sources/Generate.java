import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** generate makes one value for each unit of demand. */
public class Generate {

    public static void main(String[] args) throws InterruptedException {
        Flux<Integer> squares = Flux.generate(
            () -> 1,
            (n, sink) -> {
                System.out.println("generate " + n);
                sink.next(n * n);
                if (n == 4) sink.complete();
                return n + 1;
            },
            n -> System.out.println("clean up " + n)
        );
        watch("all", squares);
        slowly("squares", squares);
        watch("stateless", Flux.generate(sink -> sink.next("x")).take(2));
        watch("error", Flux.generate(sink -> sink.error(boom("no"))));
        watch("throws", Flux.generate(sink -> fail("thrown")));
        watch(
            "twice",
            Flux.generate(sink -> {
                sink.next(1);
                sink.next(2);
            })
        );
        watch("silent", Flux.generate(sink -> System.out.println("no signal")));
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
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
