import org.springframework.http.MediaType;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class OversizedElement {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        showAll(cinego.get().uri("/ratings").retrieve().bodyToFlux(Rating.class));
        showAll(tiffinbox.get().uri("/cars").accept(MediaType.TEXT_EVENT_STREAM).retrieve().bodyToFlux(Car.class));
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

record Rating(String movie, double stars, int votes) {}

record Car(int id, String brand, String color) {}
