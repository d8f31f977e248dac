import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class MalformedStream {

    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        showAll(cinego.get().uri("/ratings").retrieve().bodyToFlux(Rating.class));
        showAll(
            mirror("[{\"ward\":\"icu\",\"free\":2},{\"ward\":\"er\",\"free\":\"no\"}]").bodyToFlux(
                Beds.class
            )
        );
        showAll(mirror("[{\"ward\":\"icu\",\"free\":2},<]").bodyToFlux(Beds.class));
        showAll(
            mirror("[{\"ward\":\"icu\",\"free\":2},{\"ward\"")
                .bodyToFlux(Beds.class)
                .onErrorMap(error -> new IllegalStateException(error.getClass().getSimpleName()))
        );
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
        System.out.println(
            result
                .map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block()
        );
    }
}

record Rating(String movie, double stars, int votes) {}

record Beds(String ward, int free) {}
