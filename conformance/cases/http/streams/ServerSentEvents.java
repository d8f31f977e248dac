import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.MediaType;
import org.springframework.http.codec.ServerSentEvent;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class ServerSentEvents {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        WebClient.ResponseSpec cars = tiffinbox.get().uri("/cars").accept(MediaType.TEXT_EVENT_STREAM).retrieve();
        showAll(cars.bodyToFlux(Car.class).take(2));
        showAll(cars.bodyToFlux(String.class).take(2));
        showAll(cars.bodyToFlux(new ParameterizedTypeReference<ServerSentEvent<Car>>() {}).take(1));
        show(mirrorAs("text/event-stream", "data:1\n\n").bodyToMono(Integer.class));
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
