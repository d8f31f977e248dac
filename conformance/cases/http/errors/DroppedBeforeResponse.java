import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class DroppedBeforeResponse {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Mono<Long> count = cinego.get().uri("/ratings").retrieve().bodyToFlux(Rating.class).count();
        show(count.doOnError(error -> System.out.println("cause " + error.getCause())));
        show(count.retry(1));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
