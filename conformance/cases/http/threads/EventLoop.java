import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class EventLoop {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        Mono<Booking> booking = cinego.get().uri("/bookings/1").retrieve().bodyToMono(Booking.class);
        show(booking.doOnSubscribe(subscription -> System.out.println("subscribed on " + thread())).map(value -> thread()));
        show(cinego.get().uri("/status/500").retrieve().bodyToMono(String.class).onErrorResume(error -> Mono.just(thread())));
        show(booking.map(value -> booking.block()).onErrorMap(error -> new IllegalStateException(error.getMessage().replaceAll("\\d", ""))));
    }

    static String thread() {
        return Thread.currentThread().getName().replaceAll("\\d", "");
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
