import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class EachSubscriptionSends {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Mono<Booking> booking = cinego.post().uri("/bookings")
                .bodyValue(new Booking(0, "slow-film", "asha", 1))
                .retrieve()
                .bodyToMono(Booking.class);
        show(booking);
        show(booking);
        Mono<Booking> cached = booking.cache();
        show(cached);
        show(cached);
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
