import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/** The timeout's message names the stage above it. */
public class TimeoutNamesItsSource {

    public static void main(String[] args) throws InterruptedException {
        Mono<Long> slow = Mono.delay(ms(500));
        watch("delay", slow.timeout(ms(10)));
        watch("flatMap", slow.flatMap(v -> Mono.just(v)).timeout(ms(20)));
        watch("doOnNext", slow.doOnNext(v -> System.out.println("late")).timeout(ms(30)));
        watch("filter", slow.filter(v -> v > 0).timeout(ms(40)));
        watch("defer", Mono.defer(() -> slow).timeout(ms(50)));
        watch("zip", Mono.zip(slow, slow).timeout(ms(60)));
        watch("onErrorResume", slow.onErrorResume(e -> slow).timeout(ms(70)));
        watch("retry", slow.retry(1).timeout(ms(80)));
        watch("retryWhen", slow.retryWhen(Retry.max(1)).timeout(ms(90)));
        watch("never", Mono.never().timeout(ms(100)));
        watch("interval", Flux.interval(ms(500)).timeout(ms(110)));
        watch("delayElement", Mono.just(1).delayElement(ms(500)).timeout(ms(120)));
        watch("delayElements", Flux.just(1, 2).delayElements(ms(500)).timeout(ms(130)));
        watch("collectList", slow.flux().collectList().timeout(ms(140)));
        watch("then", slow.then().timeout(ms(150)));
        watch("switchIfEmpty", slow.switchIfEmpty(slow).timeout(ms(160)));
        watch("subscribeOn", slow.subscribeOn(Schedulers.boundedElastic()).timeout(ms(170)));
        watch("flatMapMany", slow.flatMapMany(v -> Flux.just(v)).timeout(ms(180)));
        Thread.sleep(1000);
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
