import java.time.Duration;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Every hook of a Mono, for each ending. */
public class MonoHooks {

    public static void main(String[] args) throws InterruptedException {
        probeMono("hooks", source ->
            source
                .doFirst(() -> System.out.println("first"))
                .doOnSubscribe(s -> System.out.println("subscribe"))
                .doOnNext(v -> System.out.println("saw " + v))
                .doOnSuccess(v -> System.out.println("success " + v))
                .doOnError(e -> System.out.println("saw error"))
                .doOnCancel(() -> System.out.println("saw cancel"))
                .doOnTerminate(() -> System.out.println("terminate"))
                .doAfterTerminate(() -> System.out.println("after terminate"))
                .doFinally(type -> System.out.println("finally " + type))
        );
    }

    /** Runs the operator over a value, nothing and an error, with late demand, and cancelled early. */
    static void probeMono(String name, Function<Mono<Integer>, Publisher<?>> operator)
        throws InterruptedException {
        System.out.println("== " + name);
        watch("value", operator.apply(one("source", at(100, 2))));
        Thread.sleep(1000);
        watch("empty", operator.apply(one("source", Mono.empty())));
        Thread.sleep(1000);
        watch("broken", operator.apply(one("source", Mono.error(boom("broken")))));
        Thread.sleep(1000);
        slowly("value", operator.apply(one("source", Mono.just(2))));
        Manual<Object> impatient = new Manual<>(1);
        operator.apply(one("source", at(100, 2))).subscribe(impatient);
        Thread.sleep(50);
        impatient.cancel();
        Thread.sleep(950);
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

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }
}
