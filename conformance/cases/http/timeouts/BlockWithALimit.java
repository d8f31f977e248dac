import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;

public class BlockWithALimit {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        try {
            cinego.get().uri("/ratings/slow-film").retrieve().bodyToMono(Rating.class)
                    .doOnCancel(() -> System.out.println("cancelled"))
                    .block(Duration.ofMillis(200));
        } catch (IllegalStateException error) {
            System.out.println(error.getMessage());
        }
    }
}

record Rating(String movie, double stars, int votes) {}
