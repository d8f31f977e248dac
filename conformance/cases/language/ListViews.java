import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import reactor.core.publisher.Flux;

/** Lists that show another list or an array, and follow it. */
public class ListViews {

    public static void main(String[] args) {
        String[] letters = { "b", "a", "c" };
        List<String> overArray = Arrays.asList(letters);
        Collections.sort(overArray);
        show(() -> Arrays.toString(letters));
        letters[1] = "z";
        show(() -> overArray + " " + List.of("a", "z", "c").equals(overArray));
        show(() -> overArray.add("d"));

        List<Integer> numbers = new ArrayList<>(List.of(1, 2, 3));
        List<Integer> part = numbers.subList(0, 2);
        List<Integer> backwards = numbers.reversed();
        numbers.set(0, 9);
        show(() -> Flux.fromIterable(part).collectList().block());
        numbers.add(4);
        show(() -> backwards);
        show(() -> part.size());
        show(() -> numbers.subList(2, 1));
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
