import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Routing {

    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(Routing.class);
        System.out.println("started");
        for (String path : List.of(
            "/films/7",
            "/films/new",
            "/films/7/",
            "/Films/7",
            "/files/a/b",
            "/files",
            "/names/New York",
            "/names/a+b",
            "/names/a;x=1",
            "/codes/12",
            "/codes/ab",
            "/nowhere?x=1"
        )) {
            call(path);
        }
        show(
            local
                .get()
                .uri("/names/{name}", "AC/DC")
                .exchangeToMono(response ->
                    response.statusCode().isError()
                        ? Mono.just(response.statusCode())
                        : response.bodyToMono(String.class)
                )
        );
        send(local.post().uri("/films/7"));
        show(
            local
                .post()
                .uri("/films/7")
                .exchangeToMono(response -> Mono.just(response.headers().header("Allow")))
        );
        context.close();
    }

    @RestController
    static class Endpoints {

        @GetMapping("/films/{id}")
        String film(@PathVariable String id) {
            return "film " + id;
        }

        @GetMapping("/films/new")
        String form() {
            return "the literal path wins";
        }

        @GetMapping("/files/{*rest}")
        String files(@PathVariable String rest) {
            return "[" + rest + "]";
        }

        @GetMapping("/names/{name}")
        String name(@PathVariable String name) {
            return name;
        }

        @GetMapping("/codes/{code:\\d+}")
        String code(@PathVariable String code) {
            return code;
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
