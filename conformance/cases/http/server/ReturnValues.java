import java.net.URI;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class ReturnValues {

    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(ReturnValues.class);
        System.out.println("started");
        for (String path : List.of(
            "/text",
            "/record",
            "/number",
            "/nothing",
            "/empty",
            "/entity",
            "/entity-of-mono",
            "/no-content",
            "/nested",
            "/listed",
            "/pair"
        )) {
            call(path);
        }
        send(local.get().uri("/text").accept(MediaType.APPLICATION_JSON));
        send(local.get().uri("/record").accept(MediaType.TEXT_PLAIN));
        send(local.get().uri("/record").accept(MediaType.TEXT_HTML, MediaType.ALL));
        send(local.head().uri("/record"));
        show(
            local
                .get()
                .uri("/entity")
                .retrieve()
                .toBodilessEntity()
                .map(entity -> entity.getHeaders().getLocation())
        );
        context.close();
    }

    @RestController
    static class Endpoints {

        @GetMapping("/text")
        String text() {
            return "hello";
        }

        @GetMapping("/record")
        Rating rating() {
            return new Rating("Slow Film", 4.0, 12);
        }

        @GetMapping("/number")
        Mono<Integer> number() {
            return Mono.just(35);
        }

        @GetMapping("/nothing")
        void nothing() {}

        @GetMapping("/empty")
        Mono<Rating> empty() {
            return Mono.empty();
        }

        @GetMapping("/entity")
        Mono<ResponseEntity<Beds>> entity() {
            return Mono.just(
                ResponseEntity.created(URI.create("/beds/1")).body(new Beds("icu", 2))
            );
        }

        @GetMapping("/entity-of-mono")
        ResponseEntity<Mono<String>> entityOfMono() {
            return ResponseEntity.accepted().body(Mono.just("later"));
        }

        @GetMapping("/no-content")
        ResponseEntity<Void> noContent() {
            return ResponseEntity.noContent().build();
        }

        @GetMapping("/listed")
        Flux<Mono<Integer>> listed() {
            return Flux.just(1, 2).map(Mono::just);
        }

        @GetMapping("/pair")
        Mono<?> pair() {
            return Mono.zip(Mono.just(1), Mono.just("a"));
        }

        @GetMapping("/nested")
        Mono<Object> nested() {
            return Mono.just(1).map(n -> Mono.just(n).hide());
        }
    }

    static void call(String path) {
        send(local.get().uri(path));
    }

    static void send(WebClient.RequestHeadersSpec<?> request) {
        show(
            request.exchangeToMono(response ->
                response
                    .bodyToMono(String.class)
                    .defaultIfEmpty("(no body)")
                    .map(
                        body ->
                            response.statusCode().value() +
                            " " +
                            response.headers().header("Content-Type") +
                            " " +
                            body.replaceAll("\\d{4}-[-\\dT:.]+Z", "(time)").replace("\n", "\\n")
                    )
            )
        );
    }

    static void show(Mono<?> result) {
        System.out.println(
            result
                .map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block()
        );
    }
}

record Rating(String movie, double stars, int votes) {}

record Beds(String ward, int free) {}
