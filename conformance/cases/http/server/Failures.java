import java.time.Duration;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Failures {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(Failures.class);
        System.out.println("started");
        for (String path : List.of("/thrown", "/status", "/signalled", "/wrapped", "/timeout", "/flux")) {
            call(path);
        }
        context.close();
    }

    @RestController
    static class Endpoints {
        @GetMapping("/thrown")
        String thrown() { throw new IllegalArgumentException("secret"); }

        @GetMapping("/status")
        String status() { throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No such film"); }

        @GetMapping("/signalled")
        Mono<String> signalled() { return Mono.error(new ResponseStatusException(HttpStatus.BAD_GATEWAY)); }

        @GetMapping("/wrapped")
        Mono<String> wrapped() { return Mono.error(new IllegalStateException("outer", new ResponseStatusException(HttpStatus.GONE))); }

        @GetMapping("/timeout")
        Mono<String> timeout() { return Mono.<String>never().timeout(Duration.ofMillis(200)); }

        @GetMapping("/flux")
        Flux<Integer> flux() { return Flux.just(1, 2).concatWith(Mono.error(new IllegalStateException("late"))); }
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
