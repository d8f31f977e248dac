import java.util.List;
import org.springframework.web.reactive.function.client.ClientResponse;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class ExchangeToMono {

    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String movie : List.of("monsoon-express", "ghost")) {
            show(
                cinego
                    .get()
                    .uri("/ratings/{movie}", movie)
                    .exchangeToMono(response ->
                        response.statusCode().is2xxSuccessful()
                            ? response.bodyToMono(Rating.class)
                            : response.createError()
                    )
            );
        }
        show(
            cinego
                .get()
                .uri("/bookings/1")
                .exchangeToMono(response ->
                    Mono.just(
                        response.headers().contentType() + " " + response.headers().contentLength()
                    )
                )
        );
        ClientResponse released = cinego
            .get()
            .uri("/bookings/1")
            .exchangeToMono(Mono::just)
            .block();
        show(released.bodyToMono(Booking.class));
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

record Booking(int id, String movie, String user, int seats) {}
