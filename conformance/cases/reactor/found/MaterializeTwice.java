import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Signal;

/** materialize passes one cancellation on, and a Mono's passes one request on. */
public class MaterializeTwice {

    public static void main(String[] args) {
        watch(
            "flux",
            upTo(1).materialize().hide().dematerialize().hide().materialize().hide().dematerialize()
        );
        one("source", Mono.just(2)).materialize().subscribe(
            new Manual<Signal<Integer>>(Long.MAX_VALUE) {
                @Override
                protected void hookOnNext(Signal<Integer> signal) {
                    request(1);
                }
            }
        );
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Flux<Integer> upTo(int count) {
        return spy("source", Flux.range(1, count));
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

    static <T> Flux<T> spy(String name, Flux<T> source) {
        return source
            .hide()
            .doOnRequest(n -> System.out.println(name + " request " + amount(n)))
            .doOnCancel(() -> System.out.println(name + " cancel"))
            .hide();
    }
}
