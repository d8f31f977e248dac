import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;

/** contextWrite is visible above it and not below it. */
public class ContextFlowsUpstream {

    public static void main(String[] args) {
        watch(
            "out",
            Mono.deferContextual(c -> Mono.just("above=" + c.getOrDefault("id", "none")))
                .contextWrite(Context.of("id", "42"))
                .flatMap(v ->
                    Mono.deferContextual(c ->
                        Mono.just(v + " below=" + c.getOrDefault("id", "none"))
                    )
                )
        );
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
