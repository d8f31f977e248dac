import java.util.concurrent.Callable;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The JDK's functions of doubles widen what goes in and what comes out. */
public class DoubleFunctions {

    public static void main(String[] args) {
        ToDoubleFunction<String> length = String::length;
        DoubleSupplier three = () -> 3;
        DoubleUnaryOperator half = x -> x / 2;
        show(() -> length.applyAsDouble("abc") / 2);
        show(() -> three.getAsDouble());
        show(() -> half.applyAsDouble(3));
        show(() -> Double.NaN == Double.NaN);
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
