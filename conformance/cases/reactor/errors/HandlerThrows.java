import reactor.core.publisher.Mono;

/** What a handler throws replaces the error, which is kept as suppressed. */
public class HandlerThrows {

    public static void main(String[] args) {
        Mono<String> bad = Mono.error(boom("first"));
        report("resume", bad.onErrorResume(e -> fail("second")));
        report("map", bad.onErrorMap(e -> fail("second")));
        report("peek", bad.doOnError(e -> fail("second")));
        report(
            "rethrow",
            bad.onErrorResume(e -> {
                throw (RuntimeException) e;
            })
        );
    }

    static void report(String label, Mono<String> source) {
        source.subscribe(
            v -> System.out.println(v),
            e -> {
                System.out.println(label + " " + describe(e));
                for (Throwable suppressed : e.getSuppressed())
                    System.out.println("suppressed " + describe(suppressed));
            }
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }

    static <T> T fail(String message) {
        throw new IllegalStateException(message);
    }
}
