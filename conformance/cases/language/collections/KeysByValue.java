import java.util.*;

public class KeysByValue {
    public static void main(String[] args) throws Exception {
        Map<Object, String> map = new HashMap<>();
        map.put(new Point(1, 2), "point");
        map.put(List.of("a"), "list");
        map.put(1.0, "double");
        map.put('c', "char");
        System.out.println(map.get(new Point(1, 2)) + map.get(new ArrayList<>(List.of("a"))) + map.get(1.0) + map.get(1) + map.get('c') + map.get("c"));
        System.out.println(new HashSet<>(List.of(new Point(3, 1), new Point(1, 2), new Point(1, 2))));
    }

    record Point(int x, int y) {}
}
