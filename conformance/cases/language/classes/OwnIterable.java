import java.util.*;
import reactor.core.publisher.*;

public class OwnIterable {
    public static void main(String[] args) throws Exception {
        for (int value : new Countdown(2)) System.out.println(value);
        System.out.println(Flux.fromIterable(new Countdown(3)).collectList().block());
    }

    record Countdown(int from) implements Iterable<Integer> {
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int left = from;

                public boolean hasNext() { return left > 0; }

                public Integer next() { return left--; }
            };
        }
    }
}
