import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A late subscriber to share misses earlier elements, and one after completion starts over. */
public class FluxShareLateSubscriber {

    public static void main(String[] args) throws InterruptedException {
        var f = Flux.interval(Duration.ofMillis(100))
            .take(3)
            .doOnSubscribe(s -> System.out.println("source subscribed"))
            .share();
        watch("a", f);
        Thread.sleep(150);
        watch("b", f);
        Thread.sleep(200);
        watch("c", f);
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

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
