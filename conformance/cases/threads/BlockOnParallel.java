import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** block throws on a parallel thread and waits on an elastic one. */
public class BlockOnParallel {

    public static void main(String[] args) throws InterruptedException {
        watch("parallel", Mono.delay(ms(100)).map(t -> at(200, "inner").block()));
        Thread.sleep(400);
        watch(
            "elastic",
            Mono.delay(ms(100))
                .publishOn(Schedulers.boundedElastic())
                .map(t -> at(200, "inner").block())
        );
        Thread.sleep(600);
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
