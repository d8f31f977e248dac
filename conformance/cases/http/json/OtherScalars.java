import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class OtherScalars {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String value : List.of("4", "4.50", "0", "\"4.5\"", "\"true\"", "\"\"", "true", "[1]", "{}")) {
            show(mirror("{\"value\":" + value + "}").bodyToMono(Fraction.class));
            show(mirror("{\"value\":" + value + "}").bodyToMono(Text.class));
            show(mirror("{\"value\":" + value + "}").bodyToMono(Flag.class));
        }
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

record Fraction(double value) {}

record Text(String value) {}

record Flag(boolean value) {}
