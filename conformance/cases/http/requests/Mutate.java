import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Mutate {
    public static void main(String[] args) {
        WebClient red = WebClient.builder().baseUrl("http://cinego.test").defaultHeader("X-Team", "red").build();
        WebClient blue = red.mutate().defaultHeader("X-Team", "blue").build();
        WebClient each = red.mutate().defaultRequest(request -> request.header("X-Team", "each")).build();
        echo(blue.get().uri("/echo"), "x-team");
        echo(red.get().uri("/echo"), "x-team");
        echo(each.get().uri("/echo").header("X-Team", "own"), "x-team");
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
