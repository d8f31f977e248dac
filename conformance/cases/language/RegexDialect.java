import java.util.concurrent.Callable;

/** Where Java's patterns, replacements and white space differ from JavaScript's. */
public class RegexDialect {

    public static void main(String[] args) {
        show(() -> "a-b".replaceAll("(?<x>\\w)-(?<y>\\w)", "${y}${x}"));
        show(() -> "a1".replaceAll("(\\d)", "$10"));
        show(() -> "a".replaceAll("a", "$2"));
        show(() -> "a".replaceAll("a", "$"));
        show(() -> "a b".replaceAll("[\\S]+", "\\$"));
        show(() -> "a-b.c,d e".replaceAll("[\\s-.]", "_"));
        show(() -> "ab\n".replaceAll("b$", "X").trim());
        show(() -> "ab\n".matches("ab$"));
        show(() -> "a\u00a0b".split("\\s").length);
        show(() -> "\u00a0a ".strip().length());
        show(() -> "\u00a0".isBlank());
        show(() -> "a\n\nb\r".lines().count());
        show(() -> "abc".lastIndexOf("a", -1) + " " + "abc".startsWith("a", -1));
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
