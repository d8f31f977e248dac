import java.time.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import reactor.core.publisher.*;

public class LatchesAndAtomics {
    public static void main(String[] args) throws Exception {
        CountDownLatch latch = new CountDownLatch(2);
        AtomicInteger total = new AtomicInteger();
        Flux.interval(Duration.ofMillis(100)).take(2).subscribe(tick -> {
            total.addAndGet(tick.intValue() + 1);
            latch.countDown();
        });
        System.out.println(latch.await(150, TimeUnit.MILLISECONDS) + " " + latch.getCount());
        latch.await();
        System.out.println(total + " " + total.getAndIncrement() + " " + total.compareAndSet(4, 9) + " " + total.updateAndGet(n -> n / 2));
        System.out.println(new AtomicReference<>("a").accumulateAndGet("b", String::concat) + new AtomicLong(1L << 40).incrementAndGet());
    }
}
