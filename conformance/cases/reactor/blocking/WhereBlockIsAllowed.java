import java.time.Duration;
import java.util.List;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** block throws on parallel and single threads, unless the value is already there. */
public class WhereBlockIsAllowed {

    public static void main(String[] args) throws InterruptedException {
        for (Scheduler scheduler : List.of(
            Schedulers.parallel(),
            Schedulers.single(),
            Schedulers.boundedElastic(),
            Schedulers.immediate()
        )) {
            Mono<Integer> there = Mono.just(1).hide().publishOn(scheduler);
            watch("timed", there.map(v -> at(10, "inner").block()));
            Thread.sleep(100);
            watch("just", there.map(v -> Mono.just("inner").block()));
            Thread.sleep(100);
            watch("callable", there.map(v -> Mono.fromCallable(() -> "inner").block()));
            Thread.sleep(100);
            watch("flux", there.map(v -> Flux.just(1, 2).blockLast()));
            Thread.sleep(100);
        }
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
