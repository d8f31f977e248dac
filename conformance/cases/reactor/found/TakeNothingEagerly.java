import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** take(0, false) completes while its source is still subscribing. */
public class TakeNothingEagerly {

    public static void main(String[] args) {
        watch("none", upTo(2).thenMany(Flux.just(1)).hide().take(0, false));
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
