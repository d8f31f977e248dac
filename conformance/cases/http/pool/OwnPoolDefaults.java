import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;

public class OwnPoolDefaults {
    public static void main(String[] args) {
        WebClient client = over(HttpClient.create(ConnectionProvider.builder("own").build()));
        Mono<String> outcome = client.get().uri("/ratings/silent-orbit").retrieve().toBodilessEntity().map(entity -> "served").onErrorReturn("refused");
        show(Flux.range(1, 50).flatMap(n -> outcome).filter("refused"::equals).count());
    }

    static WebClient over(HttpClient http) {
        return WebClient.builder()
                .baseUrl("http://cinego.test")
                .clientConnector(new ReactorClientHttpConnector(http))
                .build();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
