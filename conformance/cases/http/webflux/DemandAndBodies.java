import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestClient;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class DemandAndBodies {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(DemandAndBodies.class, "--spring.main.web-application-type=reactive");
        System.out.println("started");
        get("/one");
        for (MediaType type : List.of(MediaType.APPLICATION_JSON, MediaType.APPLICATION_NDJSON, MediaType.TEXT_EVENT_STREAM)) {
            local.get().uri("/many").accept(type).retrieve().bodyToMono(String.class).block();
            System.out.println(type + " " + demand.subList(0, 4));
            demand.clear();
        }
        post("/mono", "{\"title\":\"Orbit\"}");
        post("/mono", "{\"title\":\"\"}");
        post("/mono", "");
        post("/flux", "[{\"title\":\"A\"},{\"title\":\"B\"}]");
        get("/rest-client");
        context.close();
    }

    static final List<Long> demand = new ArrayList<>();

    record Film(@NotBlank String title) {}

    @RestController
    static class Endpoints {
        @GetMapping("/one")
        Mono<Integer> one() { return Mono.just(1).hide().doOnRequest(n -> System.out.println("request " + n)); }

        @GetMapping("/many")
        Flux<Integer> many() { return Flux.range(1, 200).hide().doOnRequest(demand::add); }

        @PostMapping("/mono")
        Mono<String> mono(@Valid @RequestBody Mono<Film> film) { return film.map(Film::title); }

        @PostMapping("/flux")
        Mono<Long> flux(@RequestBody Flux<Film> films) { return films.count(); }

        @GetMapping("/rest-client")
        String restClient() { return RestClient.create().get().uri("http://localhost:8080/one").retrieve().body(String.class); }
    }

    static void get(String path) {
        send(local.get().uri(path));
    }

    static void post(String path, String json) {
        send(local.post().uri(path).contentType(MediaType.APPLICATION_JSON).bodyValue(json));
    }

    static void send(WebClient.RequestHeadersSpec<?> request) {
        System.out.println(request.exchangeToMono(response -> response.bodyToMono(String.class)
                        .defaultIfEmpty("(no body)")
                        .map(body -> response.statusCode().value() + " "
                                + response.headers().header("Content-Type") + " "
                                + body.replaceAll("\\d{4}-[-\\dT:.]+Z", "(time)").replace("\n", "\\n")))
                .block());
    }
}
