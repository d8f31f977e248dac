import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;

/** toFuture subscribes at once. */
public class ToFuture {

    public static void main(String[] args) throws InterruptedException {
        CompletableFuture<String> future = call("a", 100).toFuture();
        System.out.println("done " + future.isDone());
        Thread.sleep(200);
        System.out.println("done " + future.isDone() + " " + future.join());
        System.out.println("empty " + Mono.empty().toFuture().join());
    }

    static Mono<String> call(String id, long millis) {
        return inFlight(id, millis).map(t -> id);
    }

    static Mono<Long> inFlight(String id, long millis) {
        return Mono.defer(() -> {
            AtomicBoolean done = new AtomicBoolean();
            System.out.println("start " + id);
            return Mono.delay(Duration.ofMillis(millis))
                .doOnNext(t -> done.set(true))
                .doOnCancel(() -> {
                    if (!done.get()) System.out.println("cancel " + id);
                });
        });
    }
}
