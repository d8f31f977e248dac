import java.time.Duration;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;

public class QueueTimeIsNotResponseTime {
    public static void main(String[] args) {
        WebClient client = over(HttpClient.create(ConnectionProvider.create("one", 1)).responseTimeout(Duration.ofMillis(350)));
        Mono<Integer> votes = client.get().uri("/ratings/silent-orbit").retrieve().bodyToMono(Rating.class).map(Rating::votes);
        showAll(Flux.merge(votes, votes, votes));
    }

    static WebClient over(HttpClient http) {
        return WebClient.builder()
                .baseUrl("http://cinego.test")
                .clientConnector(new ReactorClientHttpConnector(http))
                .build();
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
