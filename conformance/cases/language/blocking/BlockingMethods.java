import java.time.*;
import reactor.core.publisher.*;

public class BlockingMethods {
    public static void main(String[] args) throws Exception {
        System.out.println(slow("a") + slow("b"));
        for (int i = 0; i < 2; i++) System.out.println(switch (i) { case 0 -> slow("zero"); default -> "plain"; });
        try {
            Mono.delay(Duration.ofMillis(50)).then(Mono.error(new IllegalStateException("late"))).block();
        } catch (IllegalStateException e) {
            System.out.println(slow("caught " + e.getMessage()));
        } finally {
            System.out.println(slow("finally"));
        }
        System.out.println(later().block());
    }

    static String slow(String text) { return Mono.just(text).delayElement(Duration.ofMillis(100)).block(); }

    static Mono<String> later() { return Mono.just(slow("made after blocking")); }
}
