import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.web.reactive.function.BodyInserters;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class PublisherBodies {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Flux<Review> reviews = Flux.just(new Review("asha", 5), new Review("ravi", 3));
        echo(cinego.post().uri("/echo").body(reviews.next(), Review.class), "content-type");
        echo(cinego.post().uri("/echo").body(reviews, Review.class), "transfer-encoding");
        echo(cinego.post().uri("/echo").contentType(MediaType.APPLICATION_NDJSON).body(reviews, Review.class), "content-type");
        echo(cinego.post().uri("/echo").body(Flux.just("a", "b"), String.class), "content-type");
        echo(cinego.post().uri("/echo").body(Mono.empty(), Review.class), "content-length");
        echo(cinego.post().uri("/echo").body(Mono.error(new IllegalStateException("no review")), Review.class), "content-type");
        echo(cinego.post().uri("/echo").body(BodyInserters.fromValue(new Review("mei", 4))), "content-type");
    }

    static void echo(WebClient.RequestHeadersSpec<?> request, String header) {
        show(request.retrieve()
                .bodyToMono(Echo.class)
                .map(echo -> header + ": " + echo.headers().get(header) + ", body: " + echo.body()));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Review(String user, int stars) {}

record Echo(String method, String query, Map<String, String> headers, String body) {}
