import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Headers {
    public static void main(String[] args) {
        WebClient client = WebClient.builder().baseUrl("http://cinego.test").defaultHeader("X-Team", "red").defaultCookie("lang", "en").build();
        echo(client.get().uri("/echo"), "x-team");
        echo(client.get().uri("/echo").header("x-team", "blue").header("X-Team", "green", "grey"), "x-team");
        echo(client.get().uri("/echo").cookie("seat", "a1"), "cookie");
        echo(client.get().uri("/echo").accept(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN), "accept");
        echo(client.get().uri("/echo").headers(headers -> headers.setBasicAuth("asha", "secret")), "authorization");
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

record Echo(String method, String query, Map<String, String> headers, String body) {}
