import java.time.Duration;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.http.codec.ServerSentEvent;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class FluxFormats {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(FluxFormats.class);
        System.out.println("started");
        for (String path : List.of("/beds", "/words", "/none")) {
            for (MediaType type : List.of(MediaType.ALL, MediaType.APPLICATION_JSON, MediaType.APPLICATION_NDJSON, MediaType.TEXT_EVENT_STREAM)) {
                send(local.get().uri(path).accept(type));
            }
        }
        call("/produced");
        call("/events");
        context.close();
    }

    @RestController
    static class Endpoints {
        @GetMapping("/beds")
        Flux<Beds> beds() { return Flux.just(new Beds("icu", 2), new Beds("general", 11)); }

        @GetMapping("/words")
        Flux<String> words() { return Flux.just("a", "b\nc"); }

        @GetMapping("/none")
        Flux<Beds> none() { return Flux.empty(); }

        @GetMapping(value = "/produced", produces = MediaType.TEXT_EVENT_STREAM_VALUE)
        Flux<Integer> produced() { return Flux.just(1, 2); }

        @GetMapping("/events")
        Flux<ServerSentEvent<String>> events() {
            return Flux.just(ServerSentEvent.builder("a").comment("note").retry(Duration.ofSeconds(2)).event("tick").id("1").build());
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

record Beds(String ward, int free) {}
