import java.util.List;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class InTurnAndZipped {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        Mono<User> user = tiffinbox.get().uri("/users/1").retrieve().bodyToMono(User.class);
        Mono<List<Order>> orders = tiffinbox.get().uri("/users/1/orders").retrieve().bodyToFlux(Order.class).collectList();
        Mono<Integer> points = tiffinbox.get().uri("/users/1/points").retrieve().bodyToMono(Integer.class);
        show(user.flatMap(u -> orders.flatMap(o -> points.map(p -> u + " " + o + " " + p))));
        show(Mono.zip(user, orders, points));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record User(int id, String name, String city) {}

record Order(int id, String dish, int quantity) {}
