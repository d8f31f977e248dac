package fluxlab.conformance;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Wraps one thread of a real Reactor scheduler, and gives it each task when the virtual clock says
 * so. Which thread is picked, and what it is called, is still Reactor's own doing.
 */
final class VirtualExecutor extends AbstractExecutorService implements ScheduledExecutorService {
    private final VirtualClock clock;
    private final ThreadPoolExecutor thread;
    private final Set<Task<?>> tasks = new LinkedHashSet<>();

    VirtualExecutor(VirtualClock clock, ThreadPoolExecutor thread) {
        this.clock = clock;
        this.thread = thread;
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> work, long delay, TimeUnit unit) {
        return start(new Task<>(work, 0), unit.toNanos(delay));
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable work, long delay, TimeUnit unit) {
        return schedule(Executors.callable(work), delay, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable work, long delay, long period, TimeUnit unit) {
        return start(new Task<>(Executors.callable(work), unit.toNanos(period)), unit.toNanos(delay));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable work, long delay, long period, TimeUnit unit) {
        throw new UnsupportedOperationException("Reactor schedules only at a fixed rate.");
    }

    @Override
    public <V> Future<V> submit(Callable<V> work) {
        return schedule(work, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public void execute(Runnable work) {
        schedule(work, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public void shutdown() {
        shutdownNow();
    }

    @Override
    public List<Runnable> shutdownNow() {
        new ArrayList<>(tasks).forEach(task -> task.cancel(true));
        thread.shutdown();
        return List.of();
    }

    @Override
    public boolean isShutdown() {
        return thread.isShutdown();
    }

    @Override
    public boolean isTerminated() {
        return thread.isShutdown();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        return isTerminated();
    }

    private <V> Task<V> start(Task<V> task, long delay) {
        if (isShutdown()) throw new RejectedExecutionException("The executor is shut down.");
        // A real executor makes its thread, and so numbers it, when its first task is scheduled.
        thread.prestartCoreThread();
        tasks.add(task);
        task.event = clock.schedule(clock.now() + Math.max(0, delay), thread, task);
        return task;
    }

    private final class Task<V> extends FutureTask<V> implements ScheduledFuture<V> {
        private final long period;
        private VirtualClock.Event event;
        private Thread runner;

        Task(Callable<V> work, long period) {
            super(work);
            this.period = period;
        }

        @Override
        public void run() {
            runner = Thread.currentThread();
            if (period == 0) super.run();
            else if (runAndReset()) event = clock.schedule(event.due() + period, thread, this);
            runner = null;
        }

        @Override
        public boolean cancel(boolean mayInterrupt) {
            clock.cancel(event);
            boolean cancelled = super.cancel(false);
            if (cancelled && mayInterrupt && runner != null) clock.interrupt(runner);
            return cancelled;
        }

        @Override
        protected void done() {
            tasks.remove(this);
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(event.due() - clock.now(), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }
    }
}
