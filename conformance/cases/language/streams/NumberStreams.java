import java.util.stream.*;
import reactor.core.publisher.*;

public class NumberStreams {
    public static void main(String[] args) throws Exception {
        System.out.println(IntStream.rangeClosed(1, 4).map(n -> n * n).sum() + " " + IntStream.range(0, 3).boxed().toList());
        System.out.println(IntStream.of(1, 2).average() + " " + IntStream.empty().average().orElse(0) + " " + IntStream.of(4, 9).max().getAsInt());
        System.out.println(Stream.of(0.1, 0.2, 0.3).mapToDouble(Double::doubleValue).sum() + " " + Stream.of("ab").mapToDouble(String::length).sum());
        System.out.println(Flux.fromStream(IntStream.range(0, 3).mapToObj(n -> "#" + n)).collectList().block());
    }
}
