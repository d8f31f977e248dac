import java.util.*;
import java.util.concurrent.*;

public class ExecutorPool {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        List<Future<String>> results = new ArrayList<>();
        for (int millis : new int[] {300, 100, 50}) {
            results.add(pool.submit(() -> {
                TimeUnit.MILLISECONDS.sleep(millis);
                return "slept " + millis;
            }));
        }
        for (Future<String> result : results) System.out.println(result.get());
        pool.shutdown();
    }
}
