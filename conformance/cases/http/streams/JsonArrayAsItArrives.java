import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class JsonArrayAsItArrives {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        showAll(tiffinbox.get().uri("/cars").retrieve().bodyToFlux(Car.class).take(4));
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
