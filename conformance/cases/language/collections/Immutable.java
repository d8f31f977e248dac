import java.util.*;
import java.util.stream.*;

public class Immutable {
    public static void main(String[] args) throws Exception {
        try {
            List.of(1).add(2);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Map.of("a", 1).put("b", 2);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Arrays.asList(1, 2).add(3);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Stream.of(2, 1).toList().sort(null);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Set.of(1, 1);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            List.of(1, 2).get(2);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            List.of(1, 2, 3).get(3);
        } catch (Exception e) {
            System.out.println(e);
        }
        List<Integer> backing = new ArrayList<>();
        List<Integer> view = Collections.unmodifiableList(backing);
        backing.add(1);
        System.out.println(view);
        try {
            view.clear();
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
