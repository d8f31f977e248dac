import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

public class ResponseTimeout {
    public static void main(String[] args) {
        WebClient client = over(HttpClient.create().responseTimeout(Duration.ofMillis(400)));
        show(client.get().uri("/ratings/silent-orbit").retrieve().bodyToMono(Rating.class));
        show(client.get().uri("/ratings/slow-film").retrieve().bodyToMono(Rating.class)
                .doOnError(error -> System.out.println(error.getMessage() + " " + error.getCause()))
                .onErrorReturn(TimeoutException.class, new Rating("wrong handler", 0, 0)));
    }

    static WebClient over(HttpClient http) {
        return WebClient.builder()
                .baseUrl("http://cinego.test")
                .clientConnector(new ReactorClientHttpConnector(http))
                .build();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
