import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** Timers take the four parallel threads in turn. */
public class RoundRobin {

    public static void main(String[] args) throws InterruptedException {
        for (int i = 1; i <= 6; i++) Mono.delay(ms(i * 10)).subscribe(t -> say("delay"));
        Thread.sleep(100);
        Flux.range(1, 3)
            .delayElements(ms(10))
            .subscribe(v -> say("element " + v));
        Thread.sleep(100);
        Flux.interval(ms(10))
            .take(2)
            .subscribe(v -> say("tick " + v));
        Thread.sleep(100);
        Mono.never()
            .timeout(ms(10))
            .subscribe(v -> {}, e -> say("timeout"));
        Thread.sleep(100);
        Mono.error(boom("x"))
            .doOnSubscribe(s -> say("attempt"))
            .retryWhen(Retry.fixedDelay(2, ms(10)))
            .subscribe(v -> {}, e -> say("gave up"));
        Thread.sleep(100);
        Flux.range(1, 2)
            .delaySequence(ms(10))
            .subscribe(v -> say("shifted " + v));
        Thread.sleep(100);
        Mono.just(1)
            .delayElement(ms(10))
            .subscribe(v -> say("delayed"));
        Thread.sleep(100);
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }
}
