import reactor.core.publisher.Sinks;

/** A subscriber may emit into the sink that is calling it. */
public class EmitFromSubscriber {

    public static void main(String[] args) {
        Sinks.Many<Integer> sink = Sinks.many().unicast().onBackpressureBuffer();
        sink.asFlux()
            .hide()
            .subscribe(v -> {
                System.out.println("next " + v);
                if (v < 3) System.out.println("emit " + sink.tryEmitNext(v + 1));
            });
        sink.tryEmitNext(1);
    }
}
