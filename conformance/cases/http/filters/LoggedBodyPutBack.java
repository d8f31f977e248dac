import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class LoggedBodyPutBack {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate()
                .filter(ExchangeFilterFunction.ofResponseProcessor(response -> response.bodyToMono(String.class)
                        .doOnNext(System.out::println)
                        .map(body -> response.mutate().header("X-Logged", "yes").body(body).build())))
                .build();
        show(client.get().uri("/bookings/1").retrieve().toEntity(Booking.class)
                .map(entity -> entity.getHeaders().getFirst("X-Logged") + " " + entity.getBody()));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
