import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** flatMap runs at most 256 inners at a time by default. */
public class FlatMapDefaultConcurrency {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "count",
            Flux.range(1, 600)
                .flatMap(i -> {
                    started++;
                    return at(100, i);
                })
                .count()
        );
        System.out.println("started " + started);
        Thread.sleep(150);
        System.out.println("started " + started);
        Thread.sleep(1000);
    }

    static int started = 0;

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
