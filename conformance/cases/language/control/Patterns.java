import java.util.*;

public class Patterns {
    public static void main(String[] args) throws Exception {
        for (Shape shape : Arrays.asList(new Circle(1), new Circle(5), new Pair(new Circle(2), null), null)) {
            System.out.println(switch (shape) {
                case null -> "none";
                case Circle circle when circle.radius() > 2 -> "large";
                case Circle(double radius) -> "radius " + radius;
                case Pair(Circle(var radius), Shape other) -> radius + " and " + other;
                case Pair pair -> "pair";
            });
        }
    }

    sealed interface Shape permits Circle, Pair {}

    record Circle(double radius) implements Shape {}

    record Pair(Shape first, Shape second) implements Shape {}
}
