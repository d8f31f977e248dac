import java.util.*;
import reactor.core.publisher.*;

public class HashMapOrder {
    public static void main(String[] args) throws Exception {
        Map<String, Integer> words = new HashMap<>();
        for (String word : "the quick brown fox jumps over a lazy dog and runs far away from home".split(" ")) words.put(word, word.length());
        System.out.println(words);
        Map<Integer, String> numbers = new HashMap<>();
        for (int key : new int[] {100, 17, 1, 33, -5, 65536}) numbers.put(key, "v");
        System.out.println(numbers.keySet() + " " + new HashSet<>(List.of(2.5, 1.0, 10.0)) + " " + new HashSet<>(List.of("pear", "fig", "apple")));
        System.out.println(Flux.just("icu", "general", "maternity").collectMap(ward -> ward, String::length).block());
    }
}
