import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class DroppedDuringResponse {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/ratings").retrieve().bodyToMono(String.class));
        showAll(cinego.get().uri("/ratings").retrieve().bodyToFlux(Rating.class));
        show(cinego.get().uri("/ratings").retrieve().toBodilessEntity());
        show(cinego.get().uri("/ratings").exchangeToMono(response -> response.bodyToMono(String.class)));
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
