import java.util.*;

public class Enums {
    public static void main(String[] args) throws Exception {
        for (Size size : Size.values()) System.out.println(size + " " + size.ordinal() + " " + size.price(2) + " " + size.compareTo(Size.LARGE));
        System.out.println(Size.valueOf("SMALL") == Size.SMALL);
        try {
            Size.valueOf("HUGE");
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(switch (Size.LARGE) { case SMALL -> "s"; case LARGE -> "l"; });
        System.out.println(new TreeMap<>(Map.of(Size.LARGE, 1, Size.SMALL, 2)));
    }

    enum Size {
        SMALL(1),
        LARGE(2.5) {
            @Override
            double price(int count) { return super.price(count) - 1; }
        };

        private final double each;

        Size(double each) { this.each = each; }

        double price(int count) { return each * count; }
    }
}
