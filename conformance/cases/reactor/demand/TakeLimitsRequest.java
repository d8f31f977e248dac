import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** take(n) requests n, and take(n, false) requests everything. */
public class TakeLimitsRequest {

    public static void main(String[] args) {
        watch("limited", numbers(10).take(3).count());
        watch("unlimited", numbers(10).take(3, false).count());
    }

    static void watch(String label, Mono<?> source) {
        source.subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static void watch(String label, Flux<?> source) {
        source.subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Flux<Integer> numbers(int count) {
        return Flux.range(1, count)
            .hide()
            .doOnRequest(n -> System.out.println("request " + amount(n)))
            .hide();
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }
}
