import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Rails have their own filter, flatMap and doOnNext. */
public class ParallelRailOperators {

    public static void main(String[] args) throws InterruptedException {
        Flux.range(1, 6)
            .hide()
            .parallel(2)
            .runOn(Schedulers.parallel())
            .filter(v -> v != 3)
            .doOnNext(v -> {
                pause(v * 30);
                say("rail " + v);
            })
            .flatMap(v -> Mono.just(v * 10))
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
