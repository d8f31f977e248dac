import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** Cancelling switchOnFirst inside its first value is not an error. */
public class SwitchOnFirstThenTake {

    public static void main(String[] args) {
        watch(
            "first",
            upTo(4)
                .switchOnFirst((first, all) -> all.hide())
                .hide()
                .take(1)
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
