import java.util.Optional;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** justOrEmpty takes a value, null or an Optional. */
public class JustOrEmpty {

    public static void main(String[] args) {
        watch("value", Mono.justOrEmpty("v"));
        watch("present", Mono.justOrEmpty(Optional.of("v")));
        watch("absent", Mono.justOrEmpty(Optional.empty()));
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
