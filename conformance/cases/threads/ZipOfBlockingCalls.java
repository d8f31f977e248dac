import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Blocking calls run in turn, unless each has a thread. */
public class ZipOfBlockingCalls {

    public static void main(String[] args) {
        System.out.println(Mono.zip(slow("a", 300), slow("b", 200)).block());
        System.out.println(
            Mono.zip(
                slow("c", 400).subscribeOn(Schedulers.boundedElastic()),
                slow("d", 200).subscribeOn(Schedulers.boundedElastic())
            ).block()
        );
    }

    static Mono<String> slow(String name, long millis) {
        return Mono.fromCallable(() -> {
            Thread.sleep(millis);
            say(name);
            return name;
        });
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
