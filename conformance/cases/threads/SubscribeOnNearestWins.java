import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The subscribeOn nearest the source decides where it runs. */
public class SubscribeOnNearestWins {

    public static void main(String[] args) {
        Mono.fromRunnable(() -> say("source"))
            .hide()
            .subscribeOn(Schedulers.boundedElastic())
            .doFirst(() -> say("between"))
            .subscribeOn(Schedulers.parallel())
            .doFirst(() -> say("below"))
            .block();
        say("after");
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
