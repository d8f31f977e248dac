import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class EmptyBodies {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) {
        show(citycare.get().uri("/patients/2/insurance").retrieve().bodyToMono(Rating.class));
        show(cinego.get().uri("/status/200").retrieve().bodyToMono(String.class));
        show(cinego.get().uri("/ratings").retrieve().bodyToMono(Rating.class));
        showAll(cinego.get().uri("/ratings").retrieve().bodyToFlux(Rating.class));
        showAll(cinego.get().uri("/ratings").retrieve().bodyToFlux(String.class));
        show(cinego.get().uri("/bookings/1").retrieve().bodyToMono(Void.class));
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
