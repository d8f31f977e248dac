import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Which collections throw at a null, even one that is only looked up. */
public class NullsInCollections {

    public static void main(String[] args) {
        show(() -> List.of(1).contains(null));
        show(() -> List.of(1).indexOf(null));
        show(() -> Set.of(1).contains(null));
        show(() -> Map.of(1, 2).get(null));
        show(() -> Map.of(1, 2).getOrDefault(null, 3));
        show(() -> new ConcurrentHashMap<>().containsKey(null));
        show(() -> new ArrayDeque<>().add(null));
        show(() -> new HashMap<String, Integer>().merge("a", null, Integer::sum));

        show(() -> new ArrayDeque<>().contains(null));
        show(() -> Stream.of(1).toList().contains(null));
        show(() -> Collections.emptyMap().get(null));
        show(() -> new HashMap<>(Map.of(1, 2)).get(null));
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e.getClass());
        }
    }
}
