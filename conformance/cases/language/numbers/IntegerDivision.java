import java.util.*;

public class IntegerDivision {
    public static void main(String[] args) throws Exception {
        System.out.println(7 / 2 + " " + -7 / 2 + " " + 7 % -2 + " " + -7 % 2);
        System.out.println(Math.floorDiv(-7, 2) + " " + Math.floorMod(-7, 2));
        System.out.println(7 / 2.0 + " " + (double) 7 / 2 + " " + (double) (7 / 2));
        try {
            System.out.println(1 / List.of().size());
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            System.out.println(1L % List.of().size());
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(1.0 / 0 + " " + -1.0 / 0 + " " + 0.0 / 0);
    }
}
