import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** A bounded scheduler rejects work when its queue is full. */
public class ElasticQueueFull {

    public static void main(String[] args) throws InterruptedException {
        Scheduler io = Schedulers.newBoundedElastic(1, 1, "io");
        for (int i = 1; i <= 3; i++) {
            watch(
                "task " + i,
                Mono.fromCallable(() -> {
                    Thread.sleep(500);
                    return "done";
                }).subscribeOn(io)
            );
            Thread.sleep(100);
        }
        Thread.sleep(1000);
        io.dispose();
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
