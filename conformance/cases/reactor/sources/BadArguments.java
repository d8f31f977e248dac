import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Arguments out of range are refused at assembly. */
public class BadArguments {

    public static void main(String[] args) {
        Flux<Integer> source = Flux.range(1, 3).hide();
        attempt("range", () -> Flux.range(1, -1));
        attempt("take", () -> source.take(-1));
        attempt("skip", () -> source.skip(-1));
        attempt("buffer", () -> source.buffer(0));
        attempt("window", () -> source.window(0));
        attempt("flatMap", () -> source.flatMap(v -> Mono.just(v), 0));
        attempt("retry", () -> source.retry(-1));
        attempt("repeat", () -> source.repeat(-1));
        attempt("elementAt", () -> source.elementAt(-1));
        attempt("limitRate", () -> source.limitRate(0));
        attempt("defaultIfEmpty", () -> source.defaultIfEmpty(null));
    }

    static void attempt(String label, Supplier<Object> action) {
        try {
            System.out.println(label + " gives " + action.get());
        } catch (RuntimeException e) {
            System.out.println(label + " throws " + describe(e));
        }
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
