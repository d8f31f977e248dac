import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Signal;
import reactor.util.function.Tuple2;
import reactor.util.function.Tuples;

/** Signals and tuples can be made and read. */
public class SignalsAndTuples {

    public static void main(String[] args) {
        watch(
            "signals",
            Flux.just(Signal.next(1), Signal.<Integer>complete(), Signal.next(2)).dematerialize()
        );
        Signal<String> failure = Signal.error(boom("no"));
        System.out.println(
            failure +
                " " +
                failure.hasError() +
                " " +
                failure.hasValue() +
                " " +
                describe(failure.getThrowable())
        );
        Tuple2<String, Integer> pair = Tuples.of("a", 1);
        System.out.println(
            pair +
                " " +
                pair.mapT2(n -> n + 1) +
                " " +
                pair.equals(Tuples.of("a", 1)) +
                " " +
                pair.size() +
                " " +
                pair.toList()
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }
}
