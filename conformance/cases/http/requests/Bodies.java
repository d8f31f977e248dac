import java.util.List;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Bodies {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        echo(cinego.post().uri("/echo").bodyValue(new Rating("Café \"Noir\"", 4.0, 12)), "content-type");
        echo(cinego.post().uri("/echo").bodyValue(new Review(null, 5)), "content-length");
        echo(cinego.post().uri("/echo").bodyValue("{\"a\":1}"), "content-type");
        echo(cinego.post().uri("/echo").contentType(MediaType.APPLICATION_JSON).bodyValue("plain"), "content-type");
        echo(cinego.post().uri("/echo").bodyValue(List.of("a", "b")), "content-type");
        echo(cinego.post().uri("/echo").bodyValue(42), "content-type");
        echo(cinego.post().uri("/echo").contentType(MediaType.TEXT_PLAIN).bodyValue(new Review("asha", 5)), "content-type");
        show(Mono.fromCallable(() -> cinego.post().uri("/echo").bodyValue(Mono.just("a"))));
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

record Rating(String movie, double stars, int votes) {}

record Review(String user, int stars) {}

record Echo(String method, String query, Map<String, String> headers, String body) {}
