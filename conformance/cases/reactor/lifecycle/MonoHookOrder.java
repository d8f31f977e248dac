import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** On a Mono, doOnSuccess and doOnTerminate run before the subscriber sees the value. */
public class MonoHookOrder {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            at(10, "v")
                .hide()
                .doOnNext(v -> System.out.println("doOnNext " + v))
                .doOnSuccess(v -> System.out.println("success " + v))
                .doOnTerminate(() -> System.out.println("terminate"))
                .doFinally(s -> System.out.println("finally " + s))
        );
        Thread.sleep(1000);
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

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
