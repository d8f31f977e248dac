import java.time.Duration;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A Disposable cancels, and knows when its subscription has ended. */
public class Dispose {

    public static void main(String[] args) throws InterruptedException {
        Disposable running = ticks("source", 100, 9).subscribe(v ->
            System.out.println("next " + v)
        );
        Thread.sleep(250);
        System.out.println("disposed " + running.isDisposed());
        running.dispose();
        running.dispose();
        System.out.println("disposed " + running.isDisposed());
        System.out.println("completed " + Flux.just(1).subscribe().isDisposed());
        System.out.println("mono completed " + Mono.just(1).subscribe().isDisposed());
        Thread.sleep(500);
    }

    static Flux<Integer> ticks(String name, long period, int count) {
        return spy(
            name,
            Flux.interval(Duration.ofMillis(period))
                .take(count, false)
                .map(t -> t.intValue() + 1)
        );
    }

    static <T> Flux<T> spy(String name, Flux<T> source) {
        return source
            .hide()
            .doOnRequest(n -> System.out.println(name + " request " + amount(n)))
            .doOnCancel(() -> System.out.println(name + " cancel"))
            .hide();
    }

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }
}
