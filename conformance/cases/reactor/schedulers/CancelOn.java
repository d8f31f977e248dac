import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** cancelOn moves the cancellation to a scheduler. */
public class CancelOn {

    public static void main(String[] args) throws InterruptedException {
        Flux.never()
            .doOnCancel(() -> say("flux cancelled"))
            .cancelOn(Schedulers.single())
            .subscribe()
            .dispose();
        Thread.sleep(10);
        Mono.never()
            .doOnCancel(() -> say("mono cancelled"))
            .cancelOn(Schedulers.parallel())
            .subscribe()
            .dispose();
        Thread.sleep(10);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
