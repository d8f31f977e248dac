import java.time.Duration;
import reactor.core.publisher.Mono;

/** A timeout starts only after the first request returns, so a source that sleeps in it is never timed out. */
public class SleepHoldsUpTimeout {

    public static void main(String[] args) throws InterruptedException {
        System.out.println(
            Mono.fromCallable(() -> {
                Thread.sleep(600);
                return "slow";
            })
                .timeout(ms(200), Mono.just("fallback"))
                .doOnNext(v -> say(v))
                .block()
        );
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
