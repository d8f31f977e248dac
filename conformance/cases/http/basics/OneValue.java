import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class OneValue {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/ratings/{movie}", "monsoon-express").retrieve().bodyToMono(Rating.class));
        show(cinego.get().uri("/ratings/monsoon-express").retrieve().bodyToMono(String.class));
        show(tiffinbox.get().uri("/kitchen/eta").retrieve().bodyToMono(Integer.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
