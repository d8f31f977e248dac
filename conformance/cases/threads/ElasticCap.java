import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The forty-first blocking call waits for a thread. */
public class ElasticCap {

    public static void main(String[] args) throws InterruptedException {
        System.out.println(
            Flux.range(1, 41)
                .flatMap(i ->
                    Mono.fromCallable(() -> {
                        Thread.sleep(400);
                        return Thread.currentThread().getName();
                    }).subscribeOn(Schedulers.boundedElastic())
                )
                .distinct()
                .count()
                .block() + " threads"
        );
    }
}
