import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import reactor.core.publisher.*;

public class MethodReferences {
    public static void main(String[] args) throws Exception {
        System.out.println(Stream.of("1", "22").map(Integer::parseInt).map(String::valueOf).map(String::length).toList());
        System.out.println(Stream.of("a").map(Name::new).map(Name::text).map("<"::concat).map(MethodReferences::shout).toList());
        Supplier<List<String>> fresh = ArrayList::new;
        System.out.println(fresh.get() + Arrays.toString(Stream.of("a", "b").toArray(String[]::new)));
        System.out.println(Flux.just(1, 2).flatMap(Mono::just).map(Object::toString).reduce(String::concat).block());
    }

    record Name(String text) {}

    static String shout(String text) { return text + "!"; }
}
