import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Eight sleeps on four parallel threads take two rounds. */
public class ParallelCap {

    public static void main(String[] args) throws InterruptedException {
        System.out.println(
            Flux.range(1, 8)
                .flatMap(i ->
                    Mono.fromCallable(() -> {
                        Thread.sleep(300);
                        return Thread.currentThread().getName();
                    }).subscribeOn(Schedulers.parallel())
                )
                .distinct()
                .collectSortedList()
                .block()
        );
    }
}
