import java.time.Duration;
import reactor.core.publisher.Flux;

/** After a delay, the chain runs on a parallel thread. */
public class DelayChangesThread {

    public static void main(String[] args) {
        Flux.just(1, 2, 3, 4, 5)
            .delayElements(ms(100))
            .doOnNext(v -> say("element " + v))
            .blockLast();
        say("after");
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
