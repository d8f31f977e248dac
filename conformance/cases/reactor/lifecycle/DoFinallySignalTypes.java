import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SignalType;

/** doFinally reports completion, error or cancellation, after the subscriber has been told. */
public class DoFinallySignalTypes {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "ok",
            Mono.empty().doFinally(s ->
                System.out.println("finally " + s + " " + (s == SignalType.ON_COMPLETE))
            )
        );
        watch(
            "bad",
            Mono.error(new IllegalStateException("x")).doFinally(s ->
                System.out.println("finally " + s + " " + (s == SignalType.ON_ERROR))
            )
        );
        var d = call("slow", 500)
            .doFinally(s -> System.out.println("finally " + s + " " + (s == SignalType.CANCEL)))
            .subscribe();
        Thread.sleep(100);
        d.dispose();
        System.out.println("disposed " + d.isDisposed());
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

    static Mono<String> call(String id, long millis) {
        return inFlight(id, millis).map(t -> id);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static Mono<Long> inFlight(String id, long millis) {
        return Mono.defer(() -> {
            AtomicBoolean done = new AtomicBoolean();
            System.out.println("start " + id);
            return Mono.delay(Duration.ofMillis(millis))
                .doOnNext(t -> done.set(true))
                .doOnCancel(() -> {
                    if (!done.get()) System.out.println("cancel " + id);
                });
        });
    }
}
