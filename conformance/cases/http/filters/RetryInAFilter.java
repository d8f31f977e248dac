import org.springframework.web.reactive.function.client.ClientResponse;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class RetryInAFilter {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate()
                .filter((request, next) -> next.exchange(request)
                        .flatMap(response -> response.statusCode().is5xxServerError() ? response.<ClientResponse>createError() : Mono.just(response))
                        .retry(1))
                .filter((request, next) -> {
                    System.out.println("inner filter called");
                    return next.exchange(request);
                })
                .build();
        show(client.get().uri("/bookings/1").retrieve().bodyToMono(Booking.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
