import java.util.*;
import org.springframework.beans.factory.annotation.*;
import org.springframework.boot.*;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.*;
import org.springframework.stereotype.*;
import org.springframework.http.*;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Mappings {
    public static void main(String[] args) {
        var context = SpringApplication.run(Mappings.class);
        System.out.println("started");
        for (String path : List.of("", "/7/half", "/search?size=LARGE&tag=a&tag=b", "/search?size=HUGE", "/all?x=1&y=2", "/rating", "/sold-out")) {
            WebClient.create("http://localhost:8080/api" + path).get()
                    .exchangeToMono(response -> response.bodyToMono(String.class).map(body ->
                            response.statusCode().value() + (response.statusCode().isError() ? "" : " " + body)))
                    .doOnNext(System.out::println)
                    .block();
        }
        context.close();
    }

    enum Size { SMALL, LARGE }

    record Stars(double stars) {}

    @ResponseStatus(HttpStatus.GONE)
    static class SoldOut extends RuntimeException {}

    @RestController
    @RequestMapping("/api")
    static class Api {
        private final WebClient ratings;

        Api(WebClient.Builder builder) { ratings = builder.baseUrl("http://cinego.test/ratings").build(); }

        @GetMapping
        @ResponseStatus(HttpStatus.ACCEPTED)
        String root() { return "root"; }

        @RequestMapping(path = "{id}/half", method = RequestMethod.GET)
        double half(@PathVariable long id) { return id / 2; }

        @GetMapping("/search")
        String search(@RequestParam Size size, @RequestParam("tag") List<String> tags, @RequestParam Optional<Integer> page, String plain) {
            return size + " " + tags + " " + page + " " + plain;
        }

        @GetMapping("/all")
        Map<String, String> all(@RequestParam Map<String, String> params) { return params; }

        @GetMapping("/rating")
        Stars rating() { return ratings.get().uri("/monsoon-express").retrieve().bodyToMono(Stars.class).block(); }

        @GetMapping("/sold-out")
        Mono<String> soldOut() { return Mono.error(new SoldOut()); }
    }
}
