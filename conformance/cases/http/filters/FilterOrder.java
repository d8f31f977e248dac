import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class FilterOrder {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate().filter(logging("first")).filter(logging("second")).build();
        Mono<Booking> booking = client.get().uri("/bookings/1").retrieve().bodyToMono(Booking.class);
        System.out.println("assembled");
        show(booking);
        show(booking);
    }

    static ExchangeFilterFunction logging(String name) {
        return (request, next) -> {
            System.out.println(name + " " + request.method() + " " + request.url());
            return next.exchange(request).doOnNext(response -> System.out.println(name + " " + response.statusCode()));
        };
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
