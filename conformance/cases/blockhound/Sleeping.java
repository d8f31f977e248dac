import java.time.Duration;
import reactor.blockhound.BlockHound;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

public class Sleeping {
    public static void main(String[] args) throws InterruptedException {
        sleepOn(Schedulers.parallel());
        BlockHound.install();
        sleepOn(Schedulers.parallel());
        sleepOn(Schedulers.boundedElastic());
        sleepOn(Schedulers.immediate());
        System.out.println(Mono.delay(Duration.ofMillis(1)).map(tick -> Mono.just("a ready Mono").block()).block());
    }

    static void sleepOn(Scheduler scheduler) {
        System.out.println(Mono.fromCallable(() -> {
                    Thread.sleep(10);
                    return "slept";
                })
                .subscribeOn(scheduler)
                .onErrorResume(error -> Mono.just(error.toString()))
                .block());
    }
}
