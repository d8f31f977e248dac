import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.BodyInserters;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Formats {

    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(Formats.class);
        System.out.println("started");
        for (String path : List.of(
            "/preset",
            "/produced",
            "/preset-record",
            "/created",
            "/list?seat=1,2",
            "/list?seat=1&seat=2",
            "/flag?on=yes",
            "/optional",
            "/bad-status"
        )) {
            call(path);
        }
        send(local.get().uri("/produced").accept(MediaType.APPLICATION_JSON));
        send(local.get().uri("/created").header("Accept", "text/html;q=0.5, application/json"));
        send(local.get().uri("/created").accept(MediaType.APPLICATION_XML));
        send(local.get().uri("/created").header("Accept", "nonsense"));
        send(local.put().uri("/json-only").bodyValue("text"));
        send(local.post().uri("/form").body(BodyInserters.fromFormData("user", "asha k")));
        show(
            local
                .options()
                .uri("/created")
                .retrieve()
                .toBodilessEntity()
                .map(entity -> entity.getHeaders().get("Allow"))
        );
        context.close();
    }

    @RestController
    static class Endpoints {

        @GetMapping("/preset")
        ResponseEntity<String> preset() {
            return ResponseEntity.ok().contentType(MediaType.TEXT_HTML).body("<p>");
        }

        @GetMapping(value = "/produced", produces = "text/csv")
        String produced() {
            return "a,b";
        }

        @GetMapping(value = "/preset-record", produces = "text/plain")
        Beds presetRecord() {
            return new Beds("icu", 2);
        }

        @GetMapping("/created")
        @ResponseStatus(HttpStatus.CREATED)
        Mono<String> created() {
            return Mono.just("made");
        }

        @GetMapping("/list")
        List<Integer> list(@RequestParam List<Integer> seat) {
            return seat;
        }

        @GetMapping("/flag")
        boolean flag(@RequestParam boolean on) {
            return on;
        }

        @GetMapping("/optional")
        String optional(@RequestParam(required = false) Integer size) {
            return "size " + size;
        }

        @GetMapping("/bad-status")
        String badStatus() {
            throw new ResponseStatusException(HttpStatusCode.valueOf(499));
        }

        @PutMapping(value = "/json-only", consumes = "application/json")
        String jsonOnly(@RequestBody String body) {
            return body;
        }

        @PostMapping("/form")
        String form(@RequestParam String user) {
            return user;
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

record Beds(String ward, int free) {}
