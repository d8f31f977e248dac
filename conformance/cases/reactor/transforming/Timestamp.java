import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** timestamp pairs each value with the clock's time. */
public class Timestamp {

    public static void main(String[] args) throws InterruptedException {
        long start = System.currentTimeMillis();
        watch(
            "flux",
            Flux.interval(ms(100))
                .take(2)
                .timestamp()
                .map(t -> t.getT1() - start)
        );
        watch(
            "mono",
            at(50, "v")
                .timestamp()
                .map(t -> t.getT1() - start)
        );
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

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
