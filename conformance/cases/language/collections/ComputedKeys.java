import java.util.*;

public class ComputedKeys {
    public static void main(String[] args) throws Exception {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int key : new int[] {1, 17, 33, 17}) counts.merge(key, 1, Integer::sum);
        counts.computeIfAbsent(49, key -> 0);
        counts.computeIfPresent(1, (key, count) -> null);
        counts.compute(2, (key, count) -> count == null ? 1 : count + 1);
        System.out.println(counts + " " + counts.getOrDefault(9, -1) + " " + counts.putIfAbsent(2, 5) + " " + counts.remove(33));
    }
}
