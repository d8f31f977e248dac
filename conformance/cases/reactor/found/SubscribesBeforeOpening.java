import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** These operators subscribe upstream before their subscriber hears of it. */
public class SubscribesBeforeOpening {

    public static void main(String[] args) throws InterruptedException {
        Mono<Integer> other = at(10, 1).doOnSubscribe(s -> System.out.println("other subscribed"));
        watch(
            "usingWhen",
            Flux.usingWhen(other, v -> Flux.just(v), v -> Mono.empty()).doOnSubscribe(s ->
                System.out.println("opened")
            )
        );
        Thread.sleep(100);
        watch(
            "delaySubscription",
            Flux.just(2)
                .delaySubscription(other)
                .doOnSubscribe(s -> System.out.println("opened"))
        );
        Thread.sleep(100);
        watch(
            "switchOnFirst",
            other
                .flux()
                .switchOnFirst((first, all) -> all)
                .doOnSubscribe(s -> System.out.println("opened"))
        );
        Thread.sleep(100);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
