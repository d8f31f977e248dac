import java.util.*;
import java.util.function.*;

public class PatternScopes {
    public static void main(String[] args) throws Exception {
        System.out.println(new PatternScopes().describe(1) + new PatternScopes().describe("text"));
        List<Supplier<String>> later = new ArrayList<>();
        for (Object value : List.of("a", "b")) if (value instanceof String text) later.add(() -> text);
        later.forEach(supplier -> System.out.println(supplier.get()));
    }

    String name = "field ";

    String describe(Object value) {
        String first = value instanceof String name ? name + " " : name;
        boolean isText = value instanceof String name && !name.isEmpty();
        if (!(value instanceof String name)) return first + name + isText + " | ";
        else return first + name + isText;
    }
}
