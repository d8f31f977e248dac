import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class MissingAndUnknownFields {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(mirror("{\"ward\":\"icu\",\"free\":2,\"floor\":{\"wing\":[1]}}").bodyToMono(Beds.class));
        show(mirror("{\"free\":2}").bodyToMono(Beds.class));
        show(mirror("{\"ward\":\"icu\"}").bodyToMono(Beds.class));
        show(mirror("{\"ward\":\"icu\",\"free\":null}").bodyToMono(Beds.class));
        show(mirror("{\"Free\":2}").bodyToMono(Boxed.class));
        show(mirror("{}").bodyToMono(Flag.class));
        show(mirror("null").bodyToMono(Beds.class));
        showAll(mirror("[1,null,2]").bodyToFlux(Integer.class));
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void showAll(Flux<?> values) {
        show(values.doOnNext(value -> System.out.println("next " + value)).count());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Boxed(Integer free, Double share, Boolean open, List<String> names) {}

record Flag(boolean open) {}

record Beds(String ward, int free) {}
