import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** subscribeOn holds until a publishOn. */
public class SubscribeOnAndPublishOn {

    public static void main(String[] args) {
        Mono.fromCallable(() -> {
            say("source");
            return 1;
        })
            .hide()
            .publishOn(Schedulers.single())
            .doOnNext(v -> say("published"))
            .subscribeOn(Schedulers.boundedElastic())
            .doOnNext(v -> say("end"))
            .block();
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
