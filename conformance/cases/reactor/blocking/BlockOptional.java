import java.io.IOException;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** blockOptional gives an Optional in place of null. */
public class BlockOptional {

    public static void main(String[] args) {
        System.out.println(at(10, "v").blockOptional());
        System.out.println(Mono.empty().blockOptional());
        try {
            at(100, "v").blockOptional(ms(10));
        } catch (IllegalStateException e) {
            System.out.println(describe(e));
        }
        try {
            Mono.error(new IOException("disk")).hide().blockOptional();
        } catch (RuntimeException e) {
            System.out.println(describe(e));
        }
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(Duration.ofMillis(millis)).map(t -> value);
    }
}
