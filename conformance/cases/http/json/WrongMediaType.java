import java.util.List;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class WrongMediaType {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(mirrorAs("text/html", "<html>").bodyToMono(Beds.class));
        showAll(mirrorAs("text/plain", "35").bodyToFlux(Integer.class));
        show(mirrorAs("application/problem+json", "35").bodyToMono(Integer.class));
        show(mirrorAs("text/html", "<html>").bodyToMono(new ParameterizedTypeReference<List<String>>() {}));
        show(cinego.post().uri("/mirror").header("Content-Type", "text/html").bodyValue("x").exchangeToMono(response -> response.bodyToMono(Beds.class)));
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

record Beds(String ward, int free) {}
