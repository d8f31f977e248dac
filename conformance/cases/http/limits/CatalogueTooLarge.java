import java.util.List;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class CatalogueTooLarge {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient.ResponseSpec catalogue = cinego.get().uri("/catalogue").retrieve();
        show(catalogue.bodyToMono(new ParameterizedTypeReference<List<Film>>() {}));
        show(catalogue.bodyToMono(String.class));
        showAll(catalogue.bodyToFlux(String.class));
        show(catalogue.bodyToFlux(Film.class).count());
    }

    static void showAll(Flux<?> values) {
        show(values.doOnNext(value -> System.out.println("next " + value)).count());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Film(int id, String title) {}
