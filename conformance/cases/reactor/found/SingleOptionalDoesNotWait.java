import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** singleOptional emits on the value, before its source completes. */
public class SingleOptionalDoesNotWait {

    public static void main(String[] args) {
        watch(
            "optional",
            Mono.just(2)
                .hide()
                .doAfterTerminate(() -> System.out.println("after terminate"))
                .hide()
                .singleOptional()
        );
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
