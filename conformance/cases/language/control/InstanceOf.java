import java.util.*;

public class InstanceOf {
    public static void main(String[] args) throws Exception {
        for (Object value : Arrays.asList("text", 7, 7.0, true, List.of(1), Map.of(), null)) System.out.println(describe(value));
        try {
            System.out.println((String) (Object) 5);
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static String describe(Object value) {
        if (value instanceof String text && !text.isEmpty()) return "String of " + text.length();
        if (value instanceof Integer whole) return "Integer " + whole / 2;
        if (value instanceof List<?> list) return "List of " + list.size();
        if (!(value instanceof Number number)) return "other " + value;
        return value.getClass().getSimpleName() + " " + number.intValue();
    }
}
