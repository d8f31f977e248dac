import java.util.Map;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.web.reactive.function.BodyInserters;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Forms {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        echo(cinego.post().uri("/echo").body(BodyInserters.fromFormData("user", "asha k").with("note", "a&b=é~*")), "content-type");
        MultiValueMap<String, String> form = new LinkedMultiValueMap<>();
        form.add("seat", "a1");
        form.add("seat", "a2");
        echo(cinego.post().uri("/echo").bodyValue(form), "content-type");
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
