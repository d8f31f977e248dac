import java.util.*;
import reactor.core.publisher.*;

public class Optionals {
    public static void main(String[] args) throws Exception {
        Optional<String> none = Optional.empty();
        System.out.println(Optional.of("ab").map(String::length).filter(n -> n > 1) + " " + none + " " + none.or(() -> Optional.of("x")).get());
        System.out.println(none.orElse("a") + none.orElseGet(() -> "b") + Optional.of(1).map(n -> null).isPresent());
        none.ifPresentOrElse(System.out::println, () -> System.out.println("absent"));
        try {
            none.get();
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            none.orElseThrow(() -> new IllegalStateException("missing"));
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(Mono.empty().blockOptional() + " " + Optional.of(2).stream().count());
    }
}
