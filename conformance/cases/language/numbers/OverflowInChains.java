import java.time.*;
import java.util.stream.*;
import reactor.core.publisher.*;

public class OverflowInChains {
    public static void main(String[] args) throws Exception {
        System.out.println(Flux.range(1, 15).reduce(1, (a, b) -> a * b).block());
        System.out.println(Flux.range(1, 15).reduce(1L, (a, b) -> a * b).block());
        System.out.println(Flux.interval(Duration.ofMillis(1)).take(4).map(tick -> tick * 1_000_000_000).collectList().block());
        System.out.println(Flux.range(0, 4).map(i -> i * 1_000_000_000).collectList().block());
        System.out.println(IntStream.of(Integer.MAX_VALUE, 1).sum() + " " + LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));
    }
}
