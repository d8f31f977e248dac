import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** transform runs once at assembly, and transformDeferred for each subscriber. */
public class Transform {

    public static void main(String[] args) {
        AtomicInteger uses = new AtomicInteger();
        Function<Flux<Integer>, Flux<Integer>> scale = source -> {
            int factor = uses.incrementAndGet();
            System.out.println("applied " + factor);
            return source.map(v -> v * factor);
        };
        Flux<Integer> once = Flux.just(1, 2).transform(scale);
        Flux<Integer> each = Flux.just(1, 2).transformDeferred(scale);
        System.out.println("assembled");
        watch("once", once);
        watch("once", once);
        watch("each", each);
        watch("each", each);
        watch("mono", Mono.just(1).transform(source -> source.repeat(2)));
        watch(
            "mono deferred",
            Mono.just(1).transformDeferred(source -> source.map(v -> v + uses.get()))
        );
        watch("as", Flux.just(1, 2).as(source -> source.count()));
        watch("mono as", Mono.just(1).as(source -> source.repeat(1)));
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
