import java.time.Duration;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class CinemaTour {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(CinemaTour.class);
        System.out.println("started");
        call("/cinema/rating/monsoon-express");
        call("/cinema/top");
        call("/cinema/safe-rating/silent-orbit");
        call("/cinema/safe-rating/ghost");
        call("/cinema/safe-rating/slow-film");
        call("/cinema/rating/ghost");
        call("/cinema/old-address");
        context.close();
    }

    @RestController
    static class Endpoints {
        private final WebClient ratings;

        Endpoints(WebClient.Builder builder) {
            ratings = builder.baseUrl("http://cinego.test/ratings").build();
        }

        @GetMapping("/cinema/rating/{movie}")
        Mono<Rating> rating(@PathVariable String movie) {
            return ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating.class);
        }

        @GetMapping("/cinema/old-address")
        Mono<Rating> oldAddress() {
            return ratings.get().uri("http://cinego.test/scores/silent-orbit").retrieve().bodyToMono(Rating.class);
        }

        @GetMapping("/cinema/top")
        Mono<List<Rating>> top() {
            return ratings.get().retrieve().bodyToFlux(Rating.class).take(2).collectList();
        }

        @GetMapping("/cinema/safe-rating/{movie}")
        Mono<String> safeRating(@PathVariable String movie) {
            return rating(movie)
                    .timeout(Duration.ofSeconds(1))
                    .map(rating -> rating.movie() + " has " + rating.stars() + " stars")
                    .onErrorReturn("Rating not available right now");
        }
    }

    static void call(String path) {
        send(local.get().uri(path));
    }

    static void send(WebClient.RequestHeadersSpec<?> request) {
        show(request.exchangeToMono(response -> response.bodyToMono(String.class)
                .defaultIfEmpty("(no body)")
                .map(body -> response.statusCode().value() + " "
                        + response.headers().header("Content-Type") + " "
                        + body.replaceAll("\\d{4}-[-\\dT:.]+Z", "(time)").replace("\n", "\\n"))));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Rating(String movie, double stars, int votes) {}
