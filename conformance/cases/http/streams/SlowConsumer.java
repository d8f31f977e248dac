import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class SlowConsumer {

    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        showAll(
            cinego
                .get()
                .uri("/ratings")
                .retrieve()
                .bodyToFlux(Rating.class)
                .concatMap(rating -> Mono.just(rating.votes()).delayElement(Duration.ofMillis(200)))
        );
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
