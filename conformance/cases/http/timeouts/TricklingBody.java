import java.time.Duration;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

public class TricklingBody {
    public static void main(String[] args) {
        WebClient client = over(HttpClient.create().responseTimeout(Duration.ofMillis(300)));
        show(client.get().uri("http://tiffinbox.test/cars").retrieve().bodyToFlux(Car.class).take(6).count());
    }

    static WebClient over(HttpClient http) {
        return WebClient.builder()
                .baseUrl("http://cinego.test")
                .clientConnector(new ReactorClientHttpConnector(http))
                .build();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Car(int id, String brand, String color) {}
