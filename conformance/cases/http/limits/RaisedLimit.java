import org.springframework.web.reactive.function.client.ExchangeStrategies;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class RaisedLimit {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient larger = cinego.mutate().codecs(codecs -> codecs.defaultCodecs().maxInMemorySize(1024 * 1024)).build();
        show(larger.get().uri("/catalogue").retrieve().bodyToMono(String.class).map(String::length));
        WebClient unlimited = cinego.mutate()
                .exchangeStrategies(ExchangeStrategies.builder().codecs(codecs -> codecs.defaultCodecs().maxInMemorySize(-1)).build())
                .build();
        show(unlimited.get().uri("/catalogue").retrieve().bodyToMono(String.class).map(String::length));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
