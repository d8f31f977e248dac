import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What a hook throws becomes the error. */
public class HookThrows {

    public static void main(String[] args) {
        watch("first", upTo(2).doFirst(() -> fail("in hook")));
        watch("subscribe", upTo(2).doOnSubscribe(s -> fail("in hook")));
        watch("next", upTo(2).doOnNext(v -> fail("in hook")));
        watch("complete", upTo(2).doOnComplete(() -> fail("in hook")));
        watch("finally", upTo(2).doFinally(type -> fail("in hook")));
        watch(
            "success",
            Mono.just(1)
                .hide()
                .doOnSuccess(v -> fail("in hook"))
        );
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

    static Flux<Integer> upTo(int count) {
        return spy("source", Flux.range(1, count));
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
