import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** boundedElastic reuses an idle thread before it makes another. */
public class ElasticReuse {

    public static void main(String[] args) throws InterruptedException {
        for (int i = 1; i <= 3; i++) work("a" + i, i * 100);
        Thread.sleep(1000);
        work("b1", 100);
        work("b2", 200);
        Thread.sleep(1000);
        work("c1", 100);
        Thread.sleep(1000);
    }

    static void work(String name, long millis) {
        Mono.fromRunnable(() -> {
            pause(millis);
            say(name);
        })
            .subscribeOn(Schedulers.boundedElastic())
            .subscribe();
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
