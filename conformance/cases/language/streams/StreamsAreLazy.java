import java.util.*;
import java.util.stream.*;

public class StreamsAreLazy {
    public static void main(String[] args) throws Exception {
        Stream<Integer> stream = Stream.of(1, 2, 3, 4).peek(n -> System.out.println("saw " + n)).filter(n -> n % 2 == 0);
        System.out.println("nothing yet");
        System.out.println(stream.findFirst());
        try {
            stream.count();
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(Stream.iterate(1, n -> n * 2).skip(1).limit(4).toList() + " " + Stream.iterate(1, n -> n < 9, n -> n + 3).toList());
        System.out.println(Stream.of(List.of(3, 1), List.of(3)).flatMap(List::stream).distinct().sorted().toList());
        System.out.println(Stream.of(1, 2).anyMatch(n -> n > 1) + " " + Stream.of(1, 2).allMatch(n -> n > 1));
    }
}
