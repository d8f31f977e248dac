import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

public class Redirects {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/scores/silent-orbit").retrieve().toEntity(Rating.class));
        show(over(HttpClient.create().followRedirect(true)).get().uri("/scores/silent-orbit").retrieve().bodyToMono(Rating.class));
        show(over(HttpClient.create().followRedirect(true)).get().uri("/scores/ghost").retrieve().bodyToMono(Rating.class));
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
