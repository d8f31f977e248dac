import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class NothingUntilSubscribed {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) throws InterruptedException {
        Mono<Rating> rating = cinego.get().uri("/ratings/silent-orbit").retrieve().bodyToMono(Rating.class);
        cinego.delete().uri("/bookings/1").retrieve();
        Thread.sleep(300);
        System.out.println("nothing was sent");
        show(rating);
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
