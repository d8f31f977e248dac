import org.springframework.http.ResponseEntity;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class ExchangeToFlux {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        showAll(cinego.get().uri("/ratings").exchangeToFlux(response -> response.bodyToFlux(Rating.class)));
        showAll(cinego.get().uri("/status/503").exchangeToFlux(response -> response.<Rating>createError().flux()));
        show(cinego.get().uri("/status/409").exchangeToMono(response -> response.toBodilessEntity()).map(ResponseEntity::getStatusCode));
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
