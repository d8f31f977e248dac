import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Timers can be given a scheduler. */
public class TimersOnAScheduler {

    public static void main(String[] args) throws InterruptedException {
        Scheduler timers = Schedulers.newSingle("timers");
        Mono.delay(ms(10), timers).subscribe(t -> say("delay"));
        Flux.interval(ms(20), timers)
            .take(1)
            .subscribe(t -> say("interval"));
        Flux.just(1)
            .delayElements(ms(30), timers)
            .subscribe(t -> say("delayElements"));
        Mono.just(1)
            .delayElement(ms(40), timers)
            .subscribe(t -> say("delayElement"));
        Mono.never()
            .timeout(ms(50), timers)
            .subscribe(t -> {}, e -> say("timeout"));
        Thread.sleep(100);
        timers.dispose();
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
