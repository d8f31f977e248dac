import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** A unicast sink buffers for one subscriber and rejects a second. */
public class SinkUnicastOneSubscriber {

    public static void main(String[] args) {
        var sink = Sinks.many().unicast().<String>onBackpressureBuffer();
        sink.tryEmitNext("x");
        watch("a", sink.asFlux());
        watch("b", sink.asFlux());
        sink.tryEmitNext("y");
        sink.tryEmitComplete();
    }

    static void watch(String label, Mono<?> source) {
        source.subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static void watch(String label, Flux<?> source) {
        source.subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
