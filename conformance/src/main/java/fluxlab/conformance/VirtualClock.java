package fluxlab.conformance;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Virtual time over real threads. One thread runs at a time, until its task ends or it waits. Then
 * the clock jumps to the next event, by time and then by order of scheduling. The handover is a
 * semaphore, which also makes the plain fields safe.
 */
final class VirtualClock {
    static final long FOREVER = Long.MAX_VALUE;
    private static final int MAX_EVENTS = 200_000;
    private static final int STUCK_SECONDS = 60;

    /** {@code thread} is the executor that must be free first, or null for the end of a wait. */
    record Event(long due, long order, Executor thread, Runnable handOver) {}

    private record Wait(BooleanSupplier isOver, Semaphore resume, Event timeout) {}

    private final TreeSet<Event> events = new TreeSet<>(Comparator.comparingLong(Event::due).thenComparingLong(Event::order));
    private final Map<Thread, Wait> waits = new LinkedHashMap<>();
    private final Set<Thread> interrupted = new HashSet<>();
    private final Set<Executor> busy = new HashSet<>();
    private final Semaphore handedBack = new Semaphore(0);
    private volatile long now;
    private long order;

    long now() {
        return now;
    }

    Event schedule(long due, Executor thread, Runnable task) {
        return add(due, thread, () -> {
            busy.add(thread);
            thread.execute(() -> {
                try {
                    task.run();
                } finally {
                    interrupted.remove(Thread.currentThread());
                    busy.remove(thread);
                    handedBack.release();
                }
            });
        });
    }

    void cancel(Event event) {
        if (event != null) events.remove(event);
    }

    void interrupt(Thread thread) {
        interrupted.add(thread);
    }

    /** Holds the calling thread until the condition is true or the time is up, and says which. */
    boolean await(BooleanSupplier condition, long timeoutNanos) throws InterruptedException {
        Thread thread = Thread.currentThread();
        BooleanSupplier isOver = () -> condition.getAsBoolean() || interrupted.contains(thread);
        if (!isOver.getAsBoolean()) {
            var resume = new Semaphore(0);
            Event timeout = timeoutNanos == FOREVER ? null : add(now + timeoutNanos, null, resume::release);
            waits.put(thread, new Wait(isOver, resume, timeout));
            handedBack.release();
            resume.acquireUninterruptibly();
            waits.remove(thread);
        }
        if (interrupted.remove(thread)) throw new InterruptedException("sleep interrupted");
        return condition.getAsBoolean();
    }

    void runUntilIdle() throws InterruptedException {
        for (int count = 0; count < MAX_EVENTS; count++) {
            endFinishedWaits();
            Event next = events.stream().filter(event -> !busy.contains(event.thread())).findFirst().orElse(null);
            if (next == null) return;
            events.remove(next);
            now = Math.max(now, next.due());
            next.handOver().run();
            if (!handedBack.tryAcquire(STUCK_SECONDS, TimeUnit.SECONDS)) {
                throw new IllegalStateException("A thread is stuck in a call that virtual time does not cover.");
            }
        }
        throw new IllegalStateException("Still running after " + MAX_EVENTS + " events.");
    }

    private Event add(long due, Executor thread, Runnable handOver) {
        endFinishedWaits();
        var event = new Event(due, order++, thread, handOver);
        events.add(event);
        return event;
    }

    private void endFinishedWaits() {
        waits.values().removeIf(wait -> {
            if (!wait.isOver().getAsBoolean()) return false;
            cancel(wait.timeout());
            events.add(new Event(now, order++, null, wait.resume()::release));
            return true;
        });
    }
}
