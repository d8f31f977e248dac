import org.springframework.http.MediaType;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class EntityOfFlux {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        var entity = tiffinbox.get().uri("/cars").accept(MediaType.APPLICATION_NDJSON).retrieve().toEntityFlux(Car.class).block();
        System.out.println(entity.getStatusCode() + " " + entity.getHeaders().getContentType());
        showAll(entity.getBody().take(3));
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
