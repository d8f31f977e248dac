import java.util.*;
import java.util.concurrent.*;

public class ChangeWhileIterating {
    public static void main(String[] args) throws Exception {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
        try {
            for (int n : list) if (n == 1) list.remove(0);
        } catch (Exception e) {
            System.out.println(e);
        }
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); ) if (it.next() % 2 == 0) it.remove();
        System.out.println(list);
        List<Integer> safe = new CopyOnWriteArrayList<>(list);
        for (int n : safe) safe.add(n + 1);
        System.out.println(safe);
    }
}
