import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class KitchenCapacity {
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        Mono<Integer> status = tiffinbox.post().uri("/kitchen/orders")
                .bodyValue(new Order(0, "Dal Rice", 1))
                .exchangeToMono(response -> Mono.just(response.statusCode().value()));
        show(Flux.range(1, 22).flatMap(n -> status).filter(code -> code == 429).count());
        show(Flux.range(1, 22).flatMap(n -> status, 11).filter(code -> code == 429).count());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Order(int id, String dish, int quantity) {}
