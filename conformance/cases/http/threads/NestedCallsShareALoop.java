import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class NestedCallsShareALoop {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) {
        Mono<String> first = cinego.get().uri("/bookings/1").retrieve().toBodilessEntity().map(entity -> Thread.currentThread().getName());
        Mono<String> second = citycare.get().uri("/patients/1").retrieve().toBodilessEntity().map(entity -> Thread.currentThread().getName());
        show(first.flatMap(outer -> second.map(inner -> outer.equals(inner))));
        show(Mono.zip(first, first).map(pair -> pair.getT1().equals(pair.getT2())));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
