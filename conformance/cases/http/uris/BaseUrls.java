import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class BaseUrls {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(WebClient.create("http://cinego.test/ratings").get().retrieve().bodyToFlux(Rating.class).count());
        show(WebClient.create("http://cinego.test/bookings/").get().uri("/1").retrieve().bodyToMono(Booking.class));
        show(WebClient.create("http://cinego.test/bookings").get().uri("1").retrieve().bodyToMono(Booking.class));
        show(cinego.get().uri("bookings/1").retrieve().bodyToMono(Booking.class));
        show(cinego.get().uri("http://citycare.test/wards/icu/beds").retrieve().bodyToMono(Beds.class));
        show(WebClient.create("http://cinego.test?key=1").get().uri("/echo?q=2").retrieve().bodyToMono(Echo.class).map(Echo::query));
        show(WebClient.builder()
                .baseUrl("http://citycare.test/wards/{ward}")
                .defaultUriVariables(Map.of("ward", "icu"))
                .build()
                .get().uri("/beds").retrieve().bodyToMono(Beds.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}

record Beds(String ward, int free) {}

record Booking(int id, String movie, String user, int seats) {}

record Echo(String method, String query, Map<String, String> headers, String body) {}
