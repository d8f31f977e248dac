import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class RequestBodies {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(RequestBodies.class);
        System.out.println("started");
        send(local.post().uri("/reviews").bodyValue(new Review("asha", 5)));
        for (String body : List.of("{\"user\":\"asha\"}", "{\"stars\":4,\"more\":1}", "{", "")) {
            send(local.post().uri("/reviews").contentType(MediaType.APPLICATION_JSON).bodyValue(body));
        }
        send(local.post().uri("/reviews").bodyValue("text"));
        send(local.post().uri("/reviews"));
        send(local.post().uri("/notes").bodyValue("text"));
        context.close();
    }

    @RestController
    static class Endpoints {
        @PostMapping("/reviews")
        Review save(@RequestBody Review review) { return review; }

        @PostMapping("/notes")
        String note(@RequestBody String note) { return note + "!"; }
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

record Review(String user, int stars) {}
