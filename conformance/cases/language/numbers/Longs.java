import java.util.*;

public class Longs {
    public static void main(String[] args) throws Exception {
        long factorial = 1;
        for (int i = 2; i <= 25; i++) {
            factorial *= i;
            if (i >= 18) System.out.println(i + "! " + factorial);
        }
        System.out.println(Long.MAX_VALUE + " " + (Long.MAX_VALUE - 1) + " " + (Long.MAX_VALUE + 1));
        System.out.println(9007199254740993L / 3 + " " + 9007199254740993L % 10);
        System.out.println((int) 5_000_000_000L + " " + (double) Long.MAX_VALUE);
        System.out.println(List.of(Long.MAX_VALUE, Long.MIN_VALUE));
    }
}
