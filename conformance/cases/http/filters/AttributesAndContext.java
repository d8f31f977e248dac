import java.util.Map;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class AttributesAndContext {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate()
                .filter((request, next) -> Mono.deferContextual(context -> next.exchange(ClientRequest.from(request)
                        .header("X-Trace", context.get("trace") + " " + request.attribute("team").orElse("none"))
                        .build())))
                .build();
        show(client.get().uri("/echo").attribute("team", "red").retrieve().bodyToMono(Echo.class)
                .map(echo -> echo.headers().get("x-trace"))
                .contextWrite(context -> context.put("trace", "t1")));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Echo(String method, String query, Map<String, String> headers, String body) {}
