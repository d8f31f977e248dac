import java.util.*;

public class SplitAndPatterns {
    public static void main(String[] args) throws Exception {
        System.out.println(Arrays.toString("a,b,,c,,".split(",")) + Arrays.toString("a,b,,".split(",", -1)) + Arrays.toString("a:b:c".split(":", 2)));
        System.out.println(Arrays.toString("abc".split("")) + Arrays.toString(" a  b".split("\\s+")) + "".split(",").length + "a.b".split(".").length);
        System.out.println("2024-05".replaceAll("(\\d+)-(\\d+)", "$2/$1") + " " + "aaa".replaceFirst("a", "b"));
        System.out.println("abc".matches("a|abc") + " " + "abc".matches("b") + " " + "ABC".matches("(?i)[a-c]+"));
    }
}
