import java.util.Map;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Verbs {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.put().uri("/bookings/1").bodyValue(new Booking(1, "slow-film", "mei", 4)).retrieve().bodyToMono(Booking.class));
        show(cinego.patch().uri("/bookings/1").bodyValue(Map.of("seats", 5)).retrieve().bodyToMono(Booking.class));
        show(cinego.head().uri("/bookings/1").retrieve().bodyToMono(String.class));
        show(cinego.delete().uri("/bookings/1").retrieve().toBodilessEntity().map(ResponseEntity::getStatusCode));
        show(cinego.method(HttpMethod.GET).uri("/bookings/1").retrieve().bodyToMono(Booking.class));
        show(cinego.options().uri("/echo").retrieve().bodyToMono(Echo.class).map(Echo::method));
        show(cinego.post().uri("/ratings").retrieve().bodyToMono(String.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}

record Echo(String method, String query, Map<String, String> headers, String body) {}
