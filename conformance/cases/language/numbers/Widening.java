import java.util.*;

public class Widening {
    public static void main(String[] args) throws Exception {
        double whole = 5;
        double[] values = {1, 2};
        values[0]++;
        System.out.println(whole + " " + Arrays.toString(values) + " " + half(3) + " " + one());
        System.out.println(whole > 1 ? 1 : 2.5);
        System.out.println(new Price(4));
        System.out.println(switch (values.length) { case 2 -> 1; default -> 0.5; });
    }

    record Price(double amount) {}

    static double half(double value) { return value / 2; }

    static double one() { return 1; }
}
