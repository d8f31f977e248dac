import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestTemplate;
import reactor.core.publisher.Mono;

/** Counts how many users are answered after each turn of two seconds, which is what a request takes. */
@SpringBootApplication(scanBasePackages = "none")
public class Crowds {
    static final int TURN = 2000;
    static final ExecutorService users = Executors.newCachedThreadPool();
    static final AtomicInteger asleep = new AtomicInteger();
    static final RestTemplate client = new RestTemplate();

    public static void main(String[] args) throws InterruptedException {
        var context = SpringApplication.run(Crowds.class);
        boolean isReactive = get("/thread").startsWith("reactor");
        // Enough to hold every thread of Netty's, or of Tomcat's.
        int threads = isReactive ? 4 : 200;

        System.out.println("450 users, no thread held: " + turns(crowd(450, "/delay")));

        var sleepers = crowd(2 * threads, "/sleep");
        for (int look = 0; look < 75 && asleep.get() < threads; look++) Thread.sleep(20);
        get("/thread");
        System.out.println("a quick endpoint waited for the sleepers: " + hasAnyAwoken(sleepers));
        // How connections fall on event loops is a race, so only the first turn is compared.
        System.out.println(2 * threads + " users, sleeping: " + turns(sleepers).get(1L) + " in the first turn");

        users.shutdown();
        context.close();
    }

    @RestController
    static class Endpoints {
        @GetMapping("/thread")
        String thread() { return Thread.currentThread().getName(); }

        @GetMapping("/delay")
        Mono<String> delay() { return Mono.delay(Duration.ofMillis(TURN)).thenReturn("done"); }

        @GetMapping("/sleep")
        String sleep() throws InterruptedException {
            asleep.incrementAndGet();
            Thread.sleep(TURN);
            return "done";
        }
    }

    static String get(String path) {
        return client.getForObject("http://localhost:8080" + path, String.class);
    }

    static List<CompletableFuture<Long>> crowd(int size, String path) {
        long start = System.currentTimeMillis();
        var calls = new ArrayList<CompletableFuture<Long>>();
        for (int user = 0; user < size; user++) {
            calls.add(CompletableFuture.supplyAsync(() -> {
                get(path);
                return (System.currentTimeMillis() - start) / TURN;
            }, users));
        }
        return calls;
    }

    static Map<Long, Integer> turns(List<CompletableFuture<Long>> calls) {
        var counts = new TreeMap<Long, Integer>();
        for (var call : calls) counts.merge(call.join(), 1, Integer::sum);
        return counts;
    }

    static boolean hasAnyAwoken(List<CompletableFuture<Long>> sleepers) throws InterruptedException {
        Thread.sleep(TURN / 10);
        return sleepers.stream().anyMatch(CompletableFuture::isDone);
    }
}
