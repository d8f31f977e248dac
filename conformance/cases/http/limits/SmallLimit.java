import org.springframework.http.ResponseEntity;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientResponseException;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class SmallLimit {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient small = cinego.mutate().codecs(codecs -> codecs.defaultCodecs().maxInMemorySize(20)).build();
        show(small.get().uri("/bookings/1").retrieve().bodyToMono(Booking.class));
        showAll(small.get().uri("/ratings").retrieve().bodyToFlux(Rating.class).map(Rating::votes));
        show(small.get().uri("/bookings/1").retrieve().toBodilessEntity().map(ResponseEntity::getStatusCode));
        show(small.get().uri("/status/404").retrieve().bodyToMono(String.class)
                .onErrorResume(WebClientResponseException.class, error -> Mono.just("[" + error.getResponseBodyAsString() + "]")));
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

record Booking(int id, String movie, String user, int seats) {}
