import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** A multicast sink keeps early elements for its first subscriber only. */
public class SinkMulticastWarmUp {

    public static void main(String[] args) {
        var sink = Sinks.many().multicast().<Integer>onBackpressureBuffer();
        System.out.println("emit " + sink.tryEmitNext(1));
        watch("a", sink.asFlux());
        sink.tryEmitNext(2);
        watch("b", sink.asFlux());
        sink.tryEmitNext(3);
        System.out.println("complete " + sink.tryEmitComplete());
        System.out.println("emit " + sink.tryEmitNext(4));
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
