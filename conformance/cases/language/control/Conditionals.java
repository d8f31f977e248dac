import java.util.*;

public class Conditionals {
    public static void main(String[] args) throws Exception {
        boolean yes = List.of(1).size() == 1;
        System.out.println((yes ? 'a' : 0) + " " + (yes ? 1 : 'a') + " " + (yes ? 1 : 2L) + " " + (yes ? null : 0) + " " + (yes ? (Object) 1 : 2.0));
        int code = 98;
        System.out.println((yes ? 'a' : code) + " " + (yes ? Integer.valueOf(1) : Double.valueOf(2)));
        Object chosen = yes ? 1 : "text";
        System.out.println(chosen);
        System.out.println(switch (code) { case 98 -> 'b'; default -> 0; });
    }
}
