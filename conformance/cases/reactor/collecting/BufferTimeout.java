import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** bufferTimeout starts its timer at the first element of each batch. */
public class BufferTimeout {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "out",
            Flux.merge(at(50, 1), at(60, 2), at(70, 3), at(120, 4), at(180, 5), at(400, 6))
                .bufferTimeout(3, Duration.ofMillis(100))
                .map(xs -> xs.toString())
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
