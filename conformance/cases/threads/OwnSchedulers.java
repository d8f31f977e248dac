import java.util.List;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** A program's own schedulers name their threads. */
public class OwnSchedulers {

    public static void main(String[] args) {
        Scheduler pool = Schedulers.newParallel("pool", 2);
        Scheduler lone = Schedulers.newSingle("lone");
        Scheduler io = Schedulers.newBoundedElastic(2, 10, "io");
        for (Scheduler scheduler : List.of(pool, pool, pool, lone, io))
            Mono.fromRunnable(() -> say("work"))
                .subscribeOn(scheduler)
                .block();
        Mono.fromRunnable(() -> say("work"))
            .subscribeOn(Schedulers.parallel())
            .block();
        pool.dispose();
        lone.dispose();
        io.dispose();
    }

    static void say(String text) {
        System.out.println(text + " on " + Thread.currentThread().getName());
    }
}
