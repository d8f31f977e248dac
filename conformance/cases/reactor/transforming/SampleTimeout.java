import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** sampleTimeout emits a value once it has been left alone. */
public class SampleTimeout {

    public static void main(String[] args) throws InterruptedException {
        watch(
            "typing",
            Flux.merge(at(10, "r"), at(60, "re"), at(300, "rea"), at(350, "reac")).sampleTimeout(
                v -> Mono.delay(ms(100))
            )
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
