import java.time.Duration;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class SleepHoldsTheLoop {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) throws InterruptedException {
        Mono<String> beds = citycare.get().uri("/wards/icu/beds").retrieve().bodyToMono(String.class);
        show(cinego.get().uri("/bookings/1").retrieve().bodyToMono(Booking.class).doOnNext(booking -> {
            beds.subscribe(System.out::println);
            try {
                Thread.sleep(500);
            } catch (InterruptedException error) {
                throw new IllegalStateException(error);
            }
        }).then().and(Mono.delay(Duration.ofMillis(900))));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Booking(int id, String movie, String user, int seats) {}
