import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** log prints each signal that passes. */
public class Log {

    public static void main(String[] args) {
        watch("flux", Flux.range(1, 3).hide().log().take(2));
        watch("mono", Mono.just("v").hide().log("ratings"));
        watch("error", Flux.error(boom("bad")).hide().log());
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
