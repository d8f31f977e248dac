import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Each onError operator takes a class or a predicate. */
public class OnErrorFilters {

    public static void main(String[] args) {
        Flux<String> flux = Flux.just("a").concatWith(Mono.error(boom("busy")));
        Mono<String> mono = Mono.error(boom("busy"));
        for (String wanted : List.of("busy", "gone")) {
            System.out.println("== " + wanted);
            Predicate<Throwable> matches = e -> e.getMessage().equals(wanted);
            watch("return", flux.onErrorReturn(matches, "x"));
            watch("return", mono.onErrorReturn(matches, "x"));
            watch("resume", flux.onErrorResume(matches, e -> Flux.just("x", "y")));
            watch("resume", mono.onErrorResume(matches, e -> Mono.empty()));
            watch("map", flux.onErrorMap(matches, e -> new IOException("io")));
            watch("map", mono.onErrorMap(matches, e -> new IOException("io")));
            watch("complete", flux.onErrorComplete(matches));
            watch("complete", mono.onErrorComplete(matches));
            watch("peek", flux.doOnError(matches, e -> System.out.println("saw it")));
            watch("peek", mono.doOnError(matches, e -> System.out.println("saw it")));
        }
        System.out.println("== classes");
        watch("peek", flux.doOnError(RuntimeException.class, e -> System.out.println("saw it")));
        watch("peek", mono.doOnError(IOException.class, e -> System.out.println("saw it")));
        watch("resume", flux.onErrorResume(Exception.class, e -> Mono.just("x")));
        watch("map", flux.onErrorMap(IOException.class, e -> boom("other")));
        watch("return", flux.onErrorReturn(IllegalStateException.class, "x"));
        watch("complete", mono.onErrorComplete(IllegalStateException.class));
    }

    static RuntimeException boom(String message) {
        return new IllegalStateException(message);
    }

    static <T> void watch(String label, Publisher<T> source) {
        Flux.from(source).subscribe(
            v -> System.out.println(label + " next " + v),
            e -> System.out.println(label + " error " + describe(e)),
            () -> System.out.println(label + " complete")
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
