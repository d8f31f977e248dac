import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** A sleep on a non-blocking thread silently delays all else on it. */
public class SleepHoldsUpItsThread {

    public static void main(String[] args) throws InterruptedException {
        Flux.interval(ms(200), Schedulers.single())
            .take(4)
            .subscribe(t -> say("tick " + t));
        Mono.delay(ms(300), Schedulers.single()).subscribe(t -> {
            say("sleeping");
            pause(400);
            say("awake");
        });
        Thread.sleep(1200);
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            System.out.println("interrupted");
        }
    }
}
