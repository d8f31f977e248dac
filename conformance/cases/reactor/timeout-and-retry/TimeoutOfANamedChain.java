import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A chain's name appears in its timeout's message. */
public class TimeoutOfANamedChain {

    public static void main(String[] args) throws InterruptedException {
        watch("mono", Mono.never().name("ratings").timeout(ms(10)));
        watch(
            "flux",
            Flux.never()
                .name("prices")
                .map(v -> v)
                .timeout(ms(20))
        );
        Thread.sleep(100);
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
