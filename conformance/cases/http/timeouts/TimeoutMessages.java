import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class TimeoutMessages {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Duration limit = Duration.ofMillis(100);
        WebClient.RequestHeadersSpec<?> slow = cinego.get().uri("/ratings/slow-film");
        show(slow.retrieve().bodyToMono(Rating.class).timeout(limit));
        showAll(slow.retrieve().bodyToFlux(Rating.class).timeout(limit));
        show(slow.retrieve().toEntity(Rating.class).timeout(limit));
        show(slow.retrieve().toBodilessEntity().timeout(limit));
        show(slow.exchangeToMono(response -> response.bodyToMono(Rating.class)).timeout(limit));
        showAll(slow.exchangeToFlux(response -> response.bodyToFlux(Rating.class)).timeout(limit));
        show(slow.retrieve().bodyToMono(Rating.class).map(Rating::stars).timeout(limit));
    }

    static void showAll(Flux<?> values) {
        show(values.doOnNext(value -> System.out.println("next " + value)).count());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
