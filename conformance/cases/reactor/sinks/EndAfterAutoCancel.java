import java.util.List;
import reactor.core.publisher.Sinks;

/** A multicast sink that its last subscriber has left still takes an end, and passes on an error. */
public class EndAfterAutoCancel {

    public static void main(String[] args) {
        for (boolean wasUsed : List.of(false, true)) {
            for (boolean fails : List.of(false, true)) {
                Sinks.Many<Integer> sink = Sinks.many().multicast().onBackpressureBuffer();
                var only = sink.asFlux().subscribe();
                if (wasUsed) sink.tryEmitNext(1);
                only.dispose();
                watch("before", sink);
                var error = new IllegalStateException("closed");
                System.out.println(fails ? sink.tryEmitError(error) : sink.tryEmitComplete());
                watch("after", sink);
                System.out.println(sink.tryEmitNext(2) + " " + sink.tryEmitError(error));
                watch("last", sink);
            }
        }
    }

    static void watch(String label, Sinks.Many<Integer> sink) {
        sink.asFlux().subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + e.getMessage()),
            () -> System.out.println(label + " complete")
        );
    }
}
