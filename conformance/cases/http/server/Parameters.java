import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Parameters {

    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(Parameters.class);
        System.out.println("started");
        for (String path : List.of(
            "/search?q=a+b&size=3",
            "/search?q=",
            "/search",
            "/search?q=a&size=many",
            "/search?q=a&q=b&size=",
            "/seats/x",
            "/seats/0x10",
            "/team"
        )) {
            call(path);
        }
        send(local.get().uri("/team").header("x-team", "red"));
        context.close();
    }

    @RestController
    static class Endpoints {

        @GetMapping("/search")
        String search(@RequestParam String q, @RequestParam(defaultValue = "10") int size) {
            return "[" + q + "] " + size;
        }

        @GetMapping("/seats/{count}")
        int seats(@PathVariable int count) {
            return count;
        }

        @GetMapping("/team")
        String team(@RequestHeader("X-Team") String team) {
            return team;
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
