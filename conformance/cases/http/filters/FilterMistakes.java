import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class FilterMistakes {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.mutate().filter((request, next) -> Mono.empty()).build().get().uri("/echo").retrieve().bodyToMono(String.class));
        show(cinego.mutate()
                .filter((request, next) -> {
                    request.headers().add("X-Trace", "7");
                    return next.exchange(request);
                })
                .build().get().uri("/echo").retrieve().bodyToMono(String.class));
        show(cinego.mutate()
                .filter((request, next) -> next.exchange(request)
                        .flatMap(response -> response.bodyToMono(String.class).doOnNext(System.out::println).thenReturn(response)))
                .build().get().uri("/bookings/1").retrieve().bodyToMono(Booking.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
