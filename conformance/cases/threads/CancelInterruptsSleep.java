import reactor.core.Disposable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Cancelling a blocking call on an elastic thread interrupts it. */
public class CancelInterruptsSleep {

    public static void main(String[] args) throws InterruptedException {
        Disposable running = Mono.fromRunnable(() -> {
            pause(800);
            say("went on");
        })
            .subscribeOn(Schedulers.boundedElastic())
            .subscribe();
        Thread.sleep(200);
        running.dispose();
        Thread.sleep(900);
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
