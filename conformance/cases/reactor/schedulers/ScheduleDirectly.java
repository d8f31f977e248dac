import java.util.concurrent.TimeUnit;
import reactor.core.scheduler.Schedulers;

/** A scheduler runs plain tasks too. */
public class ScheduleDirectly {

    public static void main(String[] args) throws InterruptedException {
        Schedulers.parallel().schedule(() ->
            say("non-blocking " + Schedulers.isInNonBlockingThread())
        );
        Thread.sleep(10);
        Schedulers.boundedElastic().schedule(() ->
            say("non-blocking " + Schedulers.isInNonBlockingThread())
        );
        Thread.sleep(10);
        Schedulers.single()
            .schedule(() -> say("cancelled"), 50, TimeUnit.MILLISECONDS)
            .dispose();
        Schedulers.single().schedule(() -> say("later"), 50, TimeUnit.MILLISECONDS);
        Thread.sleep(100);
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
