import java.util.*;

public class Nulls {
    public static void main(String[] args) throws Exception {
        String name = null;
        List<String> names = null;
        try {
            name.length();
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            names.size();
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            int count = new HashMap<String, Integer>().get("absent");
        } catch (NullPointerException e) {
            System.out.println("unboxing null");
        }
        try {
            Objects.requireNonNull(name, "name");
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            List.of("a", name);
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(Objects.requireNonNullElse(name, "none") + Objects.equals(name, null) + Objects.hash(1, "a"));
    }
}
