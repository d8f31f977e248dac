import java.util.List;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.MediaType;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class Ndjson {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        showAll(tiffinbox.get().uri("/cars").accept(MediaType.APPLICATION_NDJSON).retrieve().bodyToFlux(Car.class).take(3));
        showAll(tiffinbox.get().uri("/cars").accept(MediaType.APPLICATION_NDJSON).retrieve().bodyToFlux(String.class).take(2));
        show(mirrorAs("application/x-ndjson", "1\n2\n").bodyToMono(Integer.class));
        showAll(mirrorAs("application/x-ndjson", "[1,2]\n[3]\n").bodyToFlux(Integer.class));
        showAll(mirrorAs("application/x-ndjson", "[1,2]\n[3]\n").bodyToFlux(new ParameterizedTypeReference<List<Integer>>() {}));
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

record Car(int id, String brand, String color) {}
