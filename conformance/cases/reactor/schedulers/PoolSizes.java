import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Four cores give 4 parallel threads and 40 elastic ones. */
public class PoolSizes {

    public static void main(String[] args) {
        count("parallel", Schedulers.parallel());
        count("boundedElastic", Schedulers.boundedElastic());
        count("single", Schedulers.single());
    }

    static void count(String name, Scheduler scheduler) {
        Long threads = Flux.range(1, 80)
            .flatMap(i ->
                Mono.fromCallable(() -> {
                    Thread.sleep(100);
                    return Thread.currentThread().getName();
                }).subscribeOn(scheduler)
            )
            .distinct()
            .count()
            .block();
        System.out.println(name + " used " + threads);
    }
}
