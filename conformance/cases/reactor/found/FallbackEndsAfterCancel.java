import java.time.Duration;
import reactor.core.publisher.Flux;

/** A timeout that was cancelled at its fallback's last value keeps the completion to itself. */
public class FallbackEndsAfterCancel {

    public static void main(String[] args) throws InterruptedException {
        Flux.<Long>never()
            .timeout(Duration.ofMillis(50), Flux.interval(Duration.ofMillis(10)).take(2).hide())
            .hide()
            .doAfterTerminate(() -> System.out.println("after terminate"))
            .take(2)
            .subscribe(System.out::println);
        Thread.sleep(100);
        System.out.println("done");
    }
}
