import java.util.*;

public class Lists {
    public static void main(String[] args) throws Exception {
        List<Integer> list = new ArrayList<>(List.of(10, 20, 30, 1));
        list.remove(1);
        list.remove(Integer.valueOf(1));
        list.add(0, 5);
        list.remove(list.size() - 1);
        System.out.println(list + " " + list.set(0, 6) + " " + list.indexOf(10) + " " + list.subList(1, 2) + " " + list.equals(List.of(6, 10)));
        list.replaceAll(n -> n * 2);
        list.removeIf(n -> n > 15);
        System.out.println(list + " " + list.hashCode() + " " + list.getLast());
        try {
            list.get(3);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            list.add(4, 1);
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
