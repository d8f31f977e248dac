import java.time.Duration;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** blockFirst cancels after one value, and blockLast waits for the end. */
public class BlockFirstAndLast {

    public static void main(String[] args) {
        attempt("first", () -> ticks("source", 100, 3).blockFirst());
        attempt("last", () -> ticks("source", 100, 3).blockLast());
        attempt("first of none", () -> Flux.empty().blockFirst());
        attempt("last of none", () -> Flux.empty().blockLast());
        attempt("first of broken", () -> broken(1).blockFirst());
        attempt("last of broken", () -> broken(1).blockLast());
        attempt("first in time", () -> ticks("source", 100, 3).blockFirst(ms(50)));
        attempt("last in time", () -> ticks("source", 100, 3).blockLast(ms(250)));
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void attempt(String label, Supplier<Object> action) {
        try {
            System.out.println(label + " gives " + action.get());
        } catch (RuntimeException e) {
            System.out.println(label + " throws " + describe(e));
        }
    }

    static Flux<Integer> broken(int count) {
        return spy(
            "source",
            Flux.range(1, count).concatWith(Mono.error(new IllegalStateException("broken")))
        );
    }

    static Flux<Integer> ticks(String name, long period, int count) {
        return spy(
            name,
            Flux.interval(Duration.ofMillis(period))
                .take(count, false)
                .map(t -> t.intValue() + 1)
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
