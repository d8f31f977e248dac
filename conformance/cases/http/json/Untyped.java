import java.util.List;
import java.util.Map;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Untyped {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/ratings").retrieve().bodyToMono(Object.class));
        show(mirror("{\"b\":1.0,\"a\":[true,null,\"x\"],\"1\":{}}").bodyToMono(Map.class));
        show(mirror("{\"a\":1}").bodyToMono(new ParameterizedTypeReference<Map<String, Double>>() {}));
        show(mirror("[1,2]").bodyToMono(List.class));
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
