import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** A thread waits for a permit until another gives one back, or its time runs out. */
public class SemaphoreTakesTurns {

    public static void main(String[] args) throws InterruptedException {
        Semaphore places = new Semaphore(2);
        places.acquire();
        System.out.println(places.tryAcquire() + " " + places.tryAcquire() + " " + places.availablePermits());
        Mono.fromCallable(() -> {
            Thread.sleep(600);
            places.release();
            Thread.sleep(300);
            places.release();
            return "done";
        }).subscribeOn(Schedulers.boundedElastic()).subscribe();
        System.out.println(places.tryAcquire(300, TimeUnit.MILLISECONDS));
        places.acquire();
        System.out.println("acquired");
        System.out.println(places.tryAcquire(2, TimeUnit.SECONDS) + " " + places.availablePermits());
        places.release();
        System.out.println(places.availablePermits());
    }
}
