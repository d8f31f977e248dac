import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Assembling a chain runs nothing; every subscription runs it again. */
public class NothingUntilSubscribe {

    public static void main(String[] args) {
        var m = Mono.fromCallable(() -> {
            runs++;
            System.out.println("run " + runs);
            return runs;
        }).map(v -> v * 10);
        System.out.println("assembled");
        watch("a", m);
        watch("b", m);
    }

    static int runs = 0;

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
