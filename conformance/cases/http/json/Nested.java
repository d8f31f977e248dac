import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class Nested {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(mirror("{\"items\":[{\"ward\":\"icu\",\"free\":2}],\"total\":1}").bodyToMono(new ParameterizedTypeReference<Page<Beds>>() {}));
        show(mirror("[\"b\",\"a\",\"b\"]").bodyToMono(new ParameterizedTypeReference<Set<String>>() {}));
        show(mirror("{\"2\":[1.5,null]}").bodyToMono(new ParameterizedTypeReference<Map<Integer, List<Double>>>() {}));
        showAll(mirror("[{\"a\":1},{\"a\":2}]").bodyToFlux(Map.class));
        showAll(mirror("[]").bodyToFlux(Beds.class));
        showAll(mirror("35").bodyToFlux(Integer.class));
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

record Page<T>(List<T> items, long total) {}

record Beds(String ward, int free) {}
