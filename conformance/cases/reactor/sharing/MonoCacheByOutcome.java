import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Each outcome can have its own time to live. */
public class MonoCacheByOutcome {

    public static void main(String[] args) throws InterruptedException {
        AtomicInteger calls = new AtomicInteger();
        Mono<String> token = Mono.defer(() ->
            calls.incrementAndGet() == 1 ? failing("token", 10) : call("token", 10)
        ).cache(v -> ms(250), e -> Duration.ZERO, () -> Duration.ZERO);
        for (int i = 1; i <= 5; i++) {
            watch("use " + i, token);
            Thread.sleep(100);
        }
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static Mono<String> call(String id, long millis) {
        return inFlight(id, millis).map(t -> id);
    }

    static Mono<String> failing(String id, long millis) {
        return inFlight(id, millis).flatMap(t ->
            Mono.error(new IllegalStateException(id + " failed"))
        );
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
