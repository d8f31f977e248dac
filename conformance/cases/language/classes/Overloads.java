import java.util.*;
import reactor.core.publisher.*;

public class Overloads {
    public static void main(String[] args) throws Exception {
        Object text = "hidden";
        short small = 1;
        System.out.println(kind(1) + kind(1L) + kind(1f) + kind('c') + kind(small) + kind("s") + kind(text) + kind(Integer.valueOf(1)));
        System.out.println(kind(List.of()) + kind() + kind(1, 2) + kind(new IllegalStateException()));
        Flux.just("s").map(value -> kind(value)).subscribe(System.out::println);
    }

    static String kind(int value) { return "int "; }
    static String kind(long value) { return "long "; }
    static String kind(double value) { return "double "; }
    static String kind(String value) { return "String "; }
    static String kind(Object value) { return "Object "; }
    static String kind(List<?> value) { return "List "; }
    static String kind(Exception value) { return "Exception "; }
    static String kind(int... values) { return values.length + " ints "; }
}
