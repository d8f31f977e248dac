import java.util.*;

public class StringMethods {
    public static void main(String[] args) throws Exception {
        String title = "  The Silent Orbit ";
        System.out.println("[" + title.trim() + "] " + title.length() + " " + title.indexOf('S') + " " + title.lastIndexOf("t") + " " + title.isBlank());
        System.out.println(title.strip().substring(4, 10).toUpperCase() + title.charAt(2) + "ab".repeat(2) + "a.b".replace(".", "$"));
        System.out.println("apple".compareTo("banana") + " " + "a".compareTo("abc") + " " + "Hello".hashCode() + " " + "Ab".equalsIgnoreCase("aB"));
        System.out.println(String.join("-", List.of("a", "b")) + String.join("/", "c", "d") + "x\ny\n".lines().count() + "abc".chars().sum());
        try {
            "abc".substring(2, 5);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            "abc".charAt(3);
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
