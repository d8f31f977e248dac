import java.time.Duration;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.util.context.Context;
import reactor.util.retry.Retry;

/** The Context reaches inners, retries and other threads, but not a separate subscription. */
public class ContextTravels {

    public static void main(String[] args) throws InterruptedException {
        Mono<String> user = Mono.deferContextual(c -> Mono.just(c.getOrDefault("user", "nobody")));
        Context ada = Context.of("user", "ada");
        watch(
            "inner",
            Flux.just(1, 2)
                .flatMap(v -> user)
                .contextWrite(ada)
        );
        watch("zip", Mono.zip(user, user.contextWrite(Context.of("user", "bo"))).contextWrite(ada));
        watch(
            "fallback",
            Mono.<String>error(boom("x"))
                .retryWhen(Retry.max(1))
                .onErrorResume(e -> user)
                .contextWrite(ada)
        );
        watch(
            "thread",
            user.subscribeOn(Schedulers.boundedElastic()).delayElement(ms(10)).contextWrite(ada)
        );
        Thread.sleep(100);
        watch(
            "separate",
            Mono.just(1)
                .doOnNext(v -> watch("nested", user))
                .contextWrite(ada)
        );
        watch(
            "flux",
            Flux.deferContextual(c -> Flux.just(c.size()))
                .contextWrite(c -> c.put("x", 1))
                .contextWrite(ada)
        );
        Mono<String> cached = user.cache();
        watch("cached", cached.contextWrite(ada));
        watch("cached", cached);
        watch(
            "handle",
            Flux.just(1, 2)
                .handle((v, sink) -> sink.next(v + " " + sink.contextView().get("user")))
                .contextWrite(ada)
        );
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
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
