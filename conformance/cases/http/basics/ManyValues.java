import java.util.List;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class ManyValues {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Flux<Rating> ratings = cinego.get().uri("/ratings").retrieve().bodyToFlux(Rating.class);
        showAll(ratings);
        show(ratings.take(2).map(Rating::movie).collectList());
        show(cinego.get().uri("/ratings").retrieve().bodyToMono(new ParameterizedTypeReference<List<Rating>>() {}));
        showAll(cinego.get().uri("/ratings/silent-orbit").retrieve().bodyToFlux(Rating.class));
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
