import java.util.*;
import java.util.function.*;

public class Generics {
    public static void main(String[] args) throws Exception {
        Box<Integer> box = new Box<>(7);
        System.out.println(box.get() / 2 + " " + box.map(value -> value / 2.0).get() + " " + largest(List.of("pear", "fig")));
        System.out.println(largest(List.of(new Version(2), new Version(10))));
    }

    static class Box<T> {
        private final T value;

        Box(T value) { this.value = value; }

        T get() { return value; }

        <R> Box<R> map(Function<? super T, R> mapper) { return new Box<>(mapper.apply(value)); }
    }

    record Version(int number) implements Comparable<Version> {
        public int compareTo(Version other) { return Integer.compare(number, other.number); }
    }

    static <T extends Comparable<T>> T largest(List<T> items) { return Collections.max(items); }
}
