import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Flux.zip prefetches 32 from each source and then requests 24 at a time. */
public class ZipDemand {

    public static void main(String[] args) {
        watch("count", Flux.zip(numbers(70), Flux.range(1, 100).hide()).count());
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
