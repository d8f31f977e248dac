import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A cancelled takeUntilOther keeps its error to itself. */
public class NoErrorAfterCancel {

    public static void main(String[] args) {
        Mono<Integer> trigger = one("trigger", Mono.error(boom("early")));
        watch("twice", upTo(1).takeUntilOther(trigger).hide().takeUntilOther(trigger));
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
