import java.io.IOException;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.Exceptions;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** Exceptions wraps and unwraps checked exceptions. */
public class ExceptionHelpers {

    public static void main(String[] args) {
        IOException checked = new IOException("disk");
        RuntimeException wrapped = Exceptions.propagate(checked);
        System.out.println(describe(wrapped));
        System.out.println(describe(Exceptions.unwrap(wrapped)));
        System.out.println(describe(Exceptions.propagate(boom("plain"))));
        watch(
            "in map",
            Flux.just(1, 2).map(v -> {
                throw Exceptions.propagate(checked);
            })
        );
        Flux.range(1, 2)
            .hide()
            .onBackpressureError()
            .doOnError(e -> System.out.println("overflow " + Exceptions.isOverflow(e)))
            .subscribe(new Manual<>(1));
        System.out.println(
            "multiple " +
                Exceptions.isMultiple(checked) +
                " " +
                Exceptions.unwrapMultiple(checked).size()
        );
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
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

    static class Manual<T> extends BaseSubscriber<T> {

        private final long initial;

        Manual(long initial) {
            this.initial = initial;
        }

        @Override
        protected void hookOnSubscribe(Subscription subscription) {
            if (initial > 0) request(initial);
        }

        @Override
        protected void hookOnNext(T value) {
            System.out.println("next " + value);
        }

        @Override
        protected void hookOnError(Throwable e) {
            System.out.println("error " + describe(e));
        }

        @Override
        protected void hookOnComplete() {
            System.out.println("complete");
        }
    }
}
