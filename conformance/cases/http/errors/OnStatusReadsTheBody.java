import org.springframework.http.HttpStatusCode;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class OnStatusReadsTheBody {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/status/409").retrieve()
                .onStatus(HttpStatusCode::isError, response -> response.bodyToMono(Problem.class).map(problem -> new IllegalStateException(problem.error())))
                .bodyToMono(String.class));
        show(cinego.get().uri("/status/409").retrieve()
                .onStatus(HttpStatusCode::isError, response -> response.bodyToMono(String.class).then(Mono.empty()))
                .bodyToMono(String.class));
        show(cinego.get().uri("/status/409").retrieve()
                .onStatus(HttpStatusCode::isError, response -> response.bodyToMono(Rating.class).map(rating -> new IllegalStateException()))
                .bodyToMono(String.class));
        show(cinego.get().uri("/status/409").retrieve().toEntityFlux(Rating.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Problem(String error) {}

record Rating(String movie, double stars, int votes) {}
