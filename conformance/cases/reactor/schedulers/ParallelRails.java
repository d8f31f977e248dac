import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** parallel deals values out to rails, which runOn puts on threads. */
public class ParallelRails {

    public static void main(String[] args) throws InterruptedException {
        Flux.range(1, 4)
            .parallel(2)
            .runOn(Schedulers.parallel())
            .map(v -> {
                pause(v * 70);
                say("work " + v);
                return v;
            })
            .sequential()
            .subscribe(v -> System.out.println("next " + v));
        Thread.sleep(1000);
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
