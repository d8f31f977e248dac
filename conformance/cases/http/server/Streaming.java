import java.time.Duration;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Streaming {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(Streaming.class);
        System.out.println("started");
        showAll(local.get().uri("/cars").retrieve().bodyToFlux(Car.class));
        showAll(local.get().uri("/cars").accept(MediaType.TEXT_EVENT_STREAM).retrieve().bodyToFlux(Car.class));
        showAll(local.get().uri("/broken").accept(MediaType.APPLICATION_NDJSON).retrieve().bodyToFlux(Long.class));
        send(local.get().uri("/broken-at-once").accept(MediaType.APPLICATION_NDJSON));
        send(local.get().uri("/broken-at-once").accept(MediaType.TEXT_EVENT_STREAM));
        context.close();
    }

    @RestController
    static class Endpoints {
        @GetMapping("/cars")
        Flux<Car> cars() { return tiffinbox.get().uri("/cars").retrieve().bodyToFlux(Car.class).take(3); }

        @GetMapping("/broken")
        Flux<Long> broken() { return Flux.interval(Duration.ofMillis(200)).map(n -> 1 / (1 - n)); }

        @GetMapping("/broken-at-once")
        Flux<Long> brokenAtOnce() { return Flux.error(new ResponseStatusException(HttpStatus.NOT_FOUND)); }
    }

    static void send(WebClient.RequestHeadersSpec<?> request) {
        show(request.exchangeToMono(response -> response.bodyToMono(String.class)
                .defaultIfEmpty("(no body)")
                .map(body -> response.statusCode().value() + " "
                        + response.headers().header("Content-Type") + " "
                        + body.replaceAll("\\d{4}-[-\\dT:.]+Z", "(time)").replace("\n", "\\n"))));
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
