import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClientRequest;

public class TimeoutOfOneRequest {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/ratings/slow-film")
                .httpRequest(request -> {
                    HttpClientRequest netty = request.getNativeRequest();
                    netty.responseTimeout(Duration.ofMillis(300));
                })
                .retrieve()
                .bodyToMono(Rating.class));
        show(cinego.get().uri("/ratings/silent-orbit").retrieve().bodyToMono(Rating.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
