import java.time.Duration;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/** A backoff can wait on a scheduler of its own. */
public class RetryOnAScheduler {

    public static void main(String[] args) throws InterruptedException {
        Mono.error(boom("down"))
            .doOnSubscribe(s -> say("attempt"))
            .retryWhen(Retry.fixedDelay(1, ms(10)).scheduler(Schedulers.boundedElastic()))
            .subscribe(v -> {}, e -> say("gave up"));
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
