import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Malformed {

    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String body : List.of(
            "<html>",
            "oops",
            "{ward:1}",
            "{\"a\" 1}",
            "{\"a\":1 \"b\":2}",
            "[1 2]",
            "[1,]",
            "{\"a\":1,}",
            "{\"a\":1",
            "[1",
            "{\"a\":",
            "\"open",
            "{} {}",
            " ",
            "[1}",
            "01"
        )) {
            show(
                mirror(body)
                    .bodyToMono(Object.class)
                    .onErrorMap(error ->
                        new IllegalStateException(
                            error
                                .toString()
                                .replaceAll(" \\((start marker|for \\w+ starting) at.*", "")
                        )
                    )
            );
        }
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void show(Mono<?> result) {
        System.out.println(
            result
                .map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block()
        );
    }
}
