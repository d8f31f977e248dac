import java.util.Map;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.ExchangeFilterFunctions;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Processors {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate()
                .filter(ExchangeFilterFunction.ofRequestProcessor(request -> Mono.just(ClientRequest.from(request).header("X-Trace", "7").build())))
                .filter(ExchangeFilterFunction.ofResponseProcessor(response -> response.statusCode().isError()
                        ? Mono.error(new IllegalStateException("refused"))
                        : Mono.just(response)))
                .filter(ExchangeFilterFunctions.basicAuthentication("asha", "secret"))
                .build();
        echo(client.post().uri("/echo").bodyValue("kept"), "x-trace");
        echo(client.get().uri("/echo"), "authorization");
        show(client.get().uri("/status/500").retrieve().bodyToMono(String.class));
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
