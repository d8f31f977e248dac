import org.springframework.http.HttpStatusCode;
import org.springframework.http.ResponseEntity;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class OnStatusEmpty {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/status/404").retrieve().onStatus(HttpStatusCode::isError, response -> Mono.empty()).bodyToMono(Problem.class));
        show(cinego.get().uri("/status/404").retrieve().onStatus(HttpStatusCode::isError, response -> Mono.empty()).bodyToMono(Rating.class));
        showAll(cinego.get().uri("/status/404").retrieve().onStatus(HttpStatusCode::isError, response -> Mono.empty()).bodyToFlux(Problem.class));
        show(cinego.get().uri("/status/404").retrieve()
                .onStatus(HttpStatusCode::isError, response -> Mono.empty())
                .toBodilessEntity()
                .map(ResponseEntity::getStatusCode));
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

record Problem(int status, String error) {}

record Rating(String movie, double stars, int votes) {}
