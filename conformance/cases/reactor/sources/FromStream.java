import java.util.stream.Stream;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** A stream can be read once, unless a supplier makes a new one. */
public class FromStream {

    public static void main(String[] args) {
        Flux<Integer> once = Flux.fromStream(Stream.of(1, 2));
        watch("first", once);
        watch("second", once);
        Flux<Integer> fresh = Flux.fromStream(() -> Stream.of(1, 2));
        watch("first", fresh);
        watch("second", fresh);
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
