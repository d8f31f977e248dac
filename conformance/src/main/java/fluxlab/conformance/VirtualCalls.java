package fluxlab.conformance;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Condition;

/** The JDK's calls that read the time or wait, on the virtual clock. {@link Agent} links to them. */
public final class VirtualCalls {
    static volatile VirtualClock clock = new VirtualClock();

    public static long nanoTime() {
        return clock.now();
    }

    public static long currentTimeMillis() {
        return TimeUnit.NANOSECONDS.toMillis(clock.now());
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        sleep(Duration.ofMillis(millis));
    }

    public static void sleep(Duration duration) throws InterruptedException {
        clock.await(() -> false, duration.toNanos());
    }

    public static void await(CountDownLatch latch) throws InterruptedException {
        clock.await(() -> latch.getCount() == 0, VirtualClock.FOREVER);
    }

    public static boolean await(CountDownLatch latch, long timeout, TimeUnit unit) throws InterruptedException {
        return clock.await(() -> latch.getCount() == 0, unit.toNanos(timeout));
    }

    public static void await(Condition condition) {
        throw new UnsupportedOperationException("toIterable() and toStream() cannot wait in virtual time. Use the threads suite.");
    }

    public static Object get(CompletableFuture<?> future) throws InterruptedException, ExecutionException {
        clock.await(future::isDone, VirtualClock.FOREVER);
        return future.get();
    }

    public static Object get(CompletableFuture<?> future, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (!clock.await(future::isDone, unit.toNanos(timeout))) throw new TimeoutException();
        return future.get();
    }

    public static Object join(CompletableFuture<?> future) throws InterruptedException {
        clock.await(future::isDone, VirtualClock.FOREVER);
        return future.join();
    }
}
