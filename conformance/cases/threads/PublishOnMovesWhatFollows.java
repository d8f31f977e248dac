import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** publishOn moves the stages below it. */
public class PublishOnMovesWhatFollows {

    public static void main(String[] args) throws InterruptedException {
        Flux.just(1)
            .hide()
            .doOnNext(v -> say("source"))
            .publishOn(Schedulers.parallel())
            .hide()
            .doOnNext(v -> say("middle"))
            .publishOn(Schedulers.boundedElastic())
            .subscribe(v -> say("end"));
        Thread.sleep(200);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
