import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** Jitter moves a delay by up to half, and never below the minimum or above the maximum. */
public class RetryJitter {

    public static void main(String[] args) throws InterruptedException {
        List<Long> firsts = new ArrayList<>();
        List<Long> seconds = new ArrayList<>();
        List<Long> thirds = new ArrayList<>();
        for (int run = 0; run < 200; run++) {
            List<Long> starts = new ArrayList<>();
            Mono.error(boom("down"))
                .doOnSubscribe(s -> starts.add(System.currentTimeMillis()))
                .retryWhen(Retry.backoff(3, ms(100)).maxBackoff(ms(400)))
                .subscribe(
                    v -> {},
                    e -> {
                        firsts.add(starts.get(1) - starts.get(0));
                        seconds.add(starts.get(2) - starts.get(1));
                        thirds.add(starts.get(3) - starts.get(2));
                    }
                );
        }
        Thread.sleep(5000);
        fills("first", firsts, 100, 150);
        fills("second", seconds, 100, 300);
        fills("third", thirds, 200, 400);
    }

    static void fills(String label, List<Long> delays, long low, long high) {
        long min = Collections.min(delays);
        long max = Collections.max(delays);
        long margin = (high - low) / 5;
        System.out.println(
            label + " within " + low + " to " + high + ": " + (min >= low && max <= high)
        );
        System.out.println(
            label + " reaches both ends: " + (min < low + margin && max > high - margin)
        );
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }
}
