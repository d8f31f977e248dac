import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Entities {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/ratings/monsoon-express").retrieve().toEntity(Rating.class));
        show(cinego.get().uri("/search?q=river&size=2").retrieve().toEntityList(Film.class)
                .map(entity -> entity.getHeaders().getFirst("x-total-count") + " " + entity.getBody()));
        show(cinego.post().uri("/ratings/silent-orbit/reviews").bodyValue(new Review("asha", 5)).retrieve().toBodilessEntity());
        show(citycare.get().uri("/patients/2/insurance").retrieve().toEntity(String.class)
                .map(entity -> entity.getStatusCode() + " " + entity.hasBody() + " " + entity.getBody()));
        show(cinego.get().uri("/ratings/ghost").retrieve().toBodilessEntity());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}

record Review(String user, int stars) {}

record Film(int id, String title) {}
