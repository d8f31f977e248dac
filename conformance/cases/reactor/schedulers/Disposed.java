import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** A disposed scheduler rejects work. */
public class Disposed {

    public static void main(String[] args) {
        Scheduler own = Schedulers.newParallel("own", 2);
        own.dispose();
        System.out.println("disposed " + own.isDisposed());
        watchType("subscribeOn", Flux.range(1, 2).hide().subscribeOn(own));
    }

    static <T> void watchType(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + e.getClass().getSimpleName()),
            () -> System.out.println(label + " complete")
        );
    }
}
