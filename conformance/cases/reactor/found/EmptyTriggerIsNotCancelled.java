import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** skipUntilOther lets go of a trigger that has completed. */
public class EmptyTriggerIsNotCancelled {

    public static void main(String[] args) {
        watch("skip", broken(1).skipUntilOther(one("trigger", Mono.empty())));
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
