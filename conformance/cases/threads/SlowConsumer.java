import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** publishOn lets a fast source run ahead of a slow consumer. */
public class SlowConsumer {

    public static void main(String[] args) {
        Flux.range(1, 3)
            .hide()
            .doOnNext(v -> say("made " + v))
            .publishOn(Schedulers.boundedElastic())
            .doOnNext(v -> {
                pause(200);
                say("used " + v);
            })
            .blockLast();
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
