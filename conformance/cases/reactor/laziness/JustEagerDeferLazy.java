import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Mono.just evaluates its argument once at assembly; defer and fromCallable do so per subscription. */
public class JustEagerDeferLazy {

    public static void main(String[] args) {
        var eager = Mono.just(load("just"));
        var deferred = Mono.defer(() -> Mono.just(load("defer")));
        var callable = Mono.fromCallable(() -> load("callable"));
        System.out.println("assembled");
        watch("just", eager);
        watch("just", eager);
        watch("defer", deferred);
        watch("defer", deferred);
        watch("callable", callable);
    }

    static int counter = 0;

    static int load(String who) {
        counter++;
        System.out.println("load for " + who);
        return counter;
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
