import java.util.*;

public class Builders {
    public static void main(String[] args) throws Exception {
        StringBuilder built = new StringBuilder("ab").append(1).append('c').append(2.0).append(true);
        built.insert(0, "<").deleteCharAt(built.length() - 1).reverse();
        System.out.println(built + " " + built.charAt(0) + built.indexOf("c"));
        built.setLength(2);
        System.out.println(built);
        StringJoiner joiner = new StringJoiner(", ", "{", "}");
        System.out.println(joiner + " " + joiner.add("a").add("b"));
    }
}
