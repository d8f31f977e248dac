import java.util.*;
import reactor.core.publisher.*;

public class Varargs {
    public static void main(String[] args) throws Exception {
        System.out.println(join("-") + join("-", "a") + join("-", "a", "b") + join("+", new String[] {"c", "d"}));
        String[] words = {"x", "y"};
        System.out.println(Flux.just(words).count().block() + " " + Arrays.asList(words) + String.format("%s%s", (Object[]) words));
    }

    static String join(String separator, String... parts) { return parts.length + String.join(separator, parts) + " "; }
}
