import java.util.*;

public class Records {
    public static void main(String[] args) throws Exception {
        var first = new Review(" Asha ", 5, List.of("fun"));
        System.out.println(first + " " + first.equals(new Review("Asha", 5, List.of("fun"))) + " " + first.hashCode());
        System.out.println(new Review("Ben") + " " + new Review("Ben").isGood() + " " + Review.BEST);
        try {
            new Review("Cy", 9, null);
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    record Review(String user, int stars, List<String> tags) {
        static final int BEST = 5;

        Review {
            if (stars > BEST) throw new IllegalArgumentException("stars: " + stars);
            user = user.trim();
        }

        Review(String user) { this(user, 3, List.of()); }

        boolean isGood() { return stars() > 3; }
    }
}
