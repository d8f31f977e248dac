import java.util.stream.*;
import reactor.core.publisher.*;

public class CollectorOrder {

    public static void main(String[] args) throws Exception {
        System.out.println(
            Stream.of("a", "b")
                .peek(s -> System.out.println("saw " + s))
                .collect(
                    Collectors.toMap(s -> {
                        System.out.println("key " + s);
                        return s;
                    }, String::length)
                )
        );
        System.out.println(
            Stream.of("a", "bb", "c")
                .peek(s -> System.out.println("saw " + s))
                .collect(
                    Collectors.groupingBy(
                        s -> {
                            System.out.println("group " + s);
                            return s.length();
                        },
                        Collectors.mapping(s -> {
                            System.out.println("map " + s);
                            return s + s;
                        }, Collectors.toList())
                    )
                )
        );
        System.out.println(
            Stream.of(1, 2)
                .peek(n -> System.out.println("filtered " + n))
                .filter(n -> n > 1)
                .count()
        );
        System.out.println(
            Flux.just("x", "y")
                .doOnNext(s -> System.out.println("next " + s))
                .collect(
                    Collectors.summingInt(s -> {
                        System.out.println("sum " + s);
                        return 1;
                    })
                )
                .block()
        );
    }
}
