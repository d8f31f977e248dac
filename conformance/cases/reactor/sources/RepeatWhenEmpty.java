import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** repeatWhenEmpty polls until there is a value. */
public class RepeatWhenEmpty {

    public static void main(String[] args) throws InterruptedException {
        AtomicInteger polls = new AtomicInteger();
        Mono<String> job = Mono.defer(() ->
            polls.incrementAndGet() < 3 ? nothing("poll", 10) : call("poll", 10)
        );
        watch(
            "ready",
            job.repeatWhenEmpty(rounds ->
                rounds.doOnNext(n -> System.out.println("round " + n)).delayElements(ms(100))
            )
        );
        Thread.sleep(1000);
        watch("never ready", nothing("poll", 10).repeatWhenEmpty(2, rounds -> rounds));
        Thread.sleep(1000);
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

    static Mono<String> nothing(String id, long millis) {
        return inFlight(id, millis).flatMap(t -> Mono.empty());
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
