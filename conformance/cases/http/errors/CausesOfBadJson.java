import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class CausesOfBadJson {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String body : List.of("<", "{", "[]", "{\"free\":\"x\"}", "{}", "{\"free\":-1}", "{\"free\":3000000000}")) {
            show(mirror(body).bodyToMono(Ward.class).onErrorMap(error -> new IllegalStateException(error.getCause().getClass().getName())));
        }
        show(mirror("{\"free\":-1}").bodyToMono(Ward.class));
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

record Ward(int free) {
    Ward {
        if (free < 0) {
            throw new IllegalArgumentException("negative");
        }
    }
}
