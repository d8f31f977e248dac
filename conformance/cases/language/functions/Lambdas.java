import java.util.*;
import java.util.function.*;

public class Lambdas {
    public static void main(String[] args) throws Exception {
        Function<Integer, Function<Integer, Integer>> adder = a -> b -> a + b;
        UnaryOperator<Integer> twice = x -> x * 2;
        Predicate<String> empty = String::isEmpty;
        Consumer<String> show = text -> System.out.println("first " + text);
        System.out.println(adder.apply(1).andThen(twice).apply(2) + " " + twice.compose(adder.apply(1)).apply(5));
        System.out.println(empty.negate().and(text -> text.length() > 1).test("ab") + " " + Predicate.not(empty).test(""));
        show.andThen(text -> System.out.println("then " + text)).accept("x");
        List<Supplier<Integer>> captured = new ArrayList<>();
        for (int value : List.of(1, 2)) captured.add(() -> value);
        captured.forEach(supplier -> System.out.println(supplier.get()));
    }
}
