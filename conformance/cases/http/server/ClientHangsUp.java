import java.time.Duration;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class ClientHangsUp {

    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws InterruptedException {
        var context = SpringApplication.run(ClientHangsUp.class);
        System.out.println("started");
        show(
            local
                .get()
                .uri("/slow")
                .retrieve()
                .bodyToMono(String.class)
                .timeout(
                    Duration.ofMillis(100),
                    Mono.just("gave up").delayElement(Duration.ofMillis(100))
                )
        );
        Thread.sleep(600);
        showAll(
            local
                .get()
                .uri("/ticks")
                .accept(MediaType.TEXT_EVENT_STREAM)
                .retrieve()
                .bodyToFlux(Long.class)
                .take(2)
                .concatWith(Mono.delay(Duration.ofMillis(100)).ignoreElement())
        );
        Thread.sleep(1000);
        context.close();
    }

    @RestController
    static class Endpoints {

        @GetMapping("/slow")
        Mono<Long> slow() {
            return Mono.delay(Duration.ofMillis(400)).doFinally(signal ->
                System.out.println("slow " + signal)
            );
        }

        @GetMapping("/ticks")
        Flux<Long> ticks() {
            return Flux.interval(Duration.ofMillis(200)).doFinally(signal ->
                System.out.println("ticks " + signal)
            );
        }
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
