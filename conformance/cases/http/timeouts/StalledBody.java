import java.time.Duration;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

public class StalledBody {
    public static void main(String[] args) {
        WebClient client = over(HttpClient.create().responseTimeout(Duration.ofMillis(70)));
        showAll(client.get().uri("http://tiffinbox.test/cars").retrieve().bodyToFlux(Car.class));
    }

    static WebClient over(HttpClient http) {
        return WebClient.builder()
                .baseUrl("http://cinego.test")
                .clientConnector(new ReactorClientHttpConnector(http))
                .build();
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
