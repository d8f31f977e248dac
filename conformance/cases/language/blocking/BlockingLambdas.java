import java.time.*;
import java.util.*;
import java.util.stream.*;
import reactor.core.publisher.*;

public class BlockingLambdas {
    public static void main(String[] args) throws Exception {
        List.of("a", "b").forEach(text -> System.out.println(slow(text)));
        System.out.println(Stream.of("c", "d").map(BlockingLambdas::slow).filter(text -> !slow(text).isEmpty()).collect(Collectors.joining()));
        System.out.println(Optional.of("e").map(text -> slow(text)).orElseThrow());
        System.out.println(new HashMap<String, String>().computeIfAbsent("f", BlockingLambdas::slow));
        Flux.just("g", "h").map(BlockingLambdas::slow).subscribe(System.out::println);
        System.out.println(Flux.concat(Stream.of("i", "j").map(text -> Mono.just(slow(text))).toList()).collectList().block());
    }

    static String slow(String text) { return Mono.just(text).delayElement(Duration.ofMillis(100)).block(); }
}
