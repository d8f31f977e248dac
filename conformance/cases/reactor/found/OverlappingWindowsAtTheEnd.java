import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** Overlapping windows complete on the first request after their source has. */
public class OverlappingWindowsAtTheEnd {

    public static void main(String[] args) {
        watch(
            "sums",
            upTo(6)
                .window(3, 1)
                .hide()
                .flatMap(w ->
                    w
                        .hide()
                        .reduce(0, (a, b) -> a + b)
                        .hide()
                )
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
