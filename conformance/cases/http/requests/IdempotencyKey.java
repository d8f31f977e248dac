import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class IdempotencyKey {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Mono<Booking> booking = cinego.post().uri("/bookings")
                .header("Idempotency-Key", "k1")
                .bodyValue(new Booking(0, "slow-film", "asha", 1))
                .retrieve()
                .bodyToMono(Booking.class);
        show(booking.timeout(Duration.ofMillis(60)).onErrorResume(TimeoutException.class, error -> booking));
        show(cinego.get().uri("/bookings/3").retrieve().bodyToMono(Booking.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
