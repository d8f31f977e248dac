package fluxlab.conformance;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import reactor.core.publisher.Hooks;
import reactor.core.scheduler.Schedulers;
import reactor.netty.http.HttpResources;

/** Puts Reactor's global state back as it is in a new JVM. */
final class FreshState {
    static void restore() throws ReflectiveOperationException {
        HttpResources.disposeLoopsAndConnectionsLater(Duration.ZERO, Duration.ofSeconds(1)).block();
        Schedulers.shutdownNow();
        Hooks.resetOnErrorDropped();
        Hooks.resetOnNextDropped();
        Hooks.resetOnOperatorDebug();
        setCounter("reactor.core.scheduler.ParallelScheduler", "COUNTER", 0);
        setCounter("reactor.core.scheduler.SingleScheduler", "COUNTER", 0);
        setCounter("reactor.core.scheduler.BoundedElasticScheduler", "COUNTER", 0);
        setCounter("reactor.core.publisher.SignalLogger", "IDS", 1);
    }

    private static void setCounter(String className, String name, long value) throws ReflectiveOperationException {
        Field field = Class.forName(className).getDeclaredField(name);
        field.setAccessible(true);
        ((AtomicLong) field.get(null)).set(value);
    }
}
