import java.util.*;
import java.util.concurrent.*;

public class ConcurrentMapOrder {
    public static void main(String[] args) throws Exception {
        Map<String, Integer> map = new ConcurrentHashMap<>();
        for (int i = 0; i < 30; i++) {
            map.put("key" + i * 7, i);
            if (i == 10 || i == 11 || i == 29) System.out.println(map.keySet());
        }
        Map<Integer, Integer> sized = new HashMap<>(3);
        for (int key : new int[] {9, 4, 2, 7}) sized.put(key, key);
        System.out.println(sized + " " + new HashMap<>(new TreeMap<>(Map.of("b", 1, "a", 2, "z", 3))));
    }
}
