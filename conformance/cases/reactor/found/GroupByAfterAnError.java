import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** groupBy does not cancel a source that has failed. */
public class GroupByAfterAnError {

    public static void main(String[] args) {
        watch(
            "groups",
            broken(0)
                .groupBy(v -> v % 2)
                .hide()
                .flatMap(g -> g.hide())
        );
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Flux<Integer> broken(int count) {
        return spy(
            "source",
            Flux.range(1, count).concatWith(Mono.error(new IllegalStateException("broken")))
        );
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
