import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import reactor.core.publisher.Flux;

/** A collection that changes under a loop, a Flux or a computation. */
public class ChangedWhileRead {

    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>(List.of(1, 2, 3));
        show(() -> {
            for (Integer n : numbers) {
                numbers.remove(n);
                numbers.add(n);
            }
            return numbers;
        });
        show(() -> Flux.fromIterable(numbers).doOnNext(numbers::add).collectList().block());

        List<Integer> one = new ArrayList<>(List.of(1));
        show(() -> Flux.fromIterable(one).doOnNext(one::add).collectList().block());

        Map<String, Integer> counts = new HashMap<>();
        show(() -> counts.computeIfAbsent("a", key -> counts.merge("b", 1, Integer::sum)));
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e.getClass());
        }
    }
}
