import java.time.*;
import java.util.concurrent.*;
import reactor.core.publisher.*;

public class Futures {
    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> future = Mono.just(20).delayElement(Duration.ofMillis(100)).toFuture();
        System.out.println(future.isDone() + " " + future.thenApply(n -> n + 1).thenCombine(CompletableFuture.completedFuture(2), (a, b) -> a * b).join());
        CompletableFuture<String> failed = CompletableFuture.failedFuture(new IllegalStateException("no"));
        try {
            failed.join();
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            failed.get();
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(failed.exceptionally(e -> "got " + e).join() + " | " + failed.thenApply(x -> x).handle((value, e) -> "got " + e).join());
        try {
            new CompletableFuture<>().get(50, TimeUnit.MILLISECONDS);
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
