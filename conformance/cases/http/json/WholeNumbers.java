import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class WholeNumbers {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String value : List.of("4.7", "\"12\"", "\"many\"", "\"4.5\"", "\"\"", "true", "[1]", "{}", "3000000000", "1e2")) {
            show(mirror("{\"value\":" + value + "}").bodyToMono(Primitive.class));
            show(mirror("{\"value\":" + value + "}").bodyToMono(Boxed.class));
        }
        show(mirror("3000000000").bodyToMono(Long.class));
        show(mirror("\"x\"").bodyToMono(Long.class));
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

record Primitive(int value) {}

record Boxed(Integer value) {}
