import java.net.URI;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.server.RequestPredicates;
import org.springframework.web.reactive.function.server.RouterFunction;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerResponse;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Functional {

    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(
            Functional.class,
            "--spring.main.web-application-type=reactive"
        );
        System.out.println("started");
        for (String path : List.of(
            "/films/ghost",
            "/films/first",
            "/api/numbers",
            "/api/none",
            "/api/empty",
            "/api/broken",
            "/hello?name=asha",
            "/annotated",
            "/nowhere"
        )) {
            get(path);
        }
        send(local.get().uri("/api/numbers").accept(MediaType.APPLICATION_NDJSON));
        send(local.get().uri("/api/events"));
        send(local.get().uri("/films/x").accept(MediaType.TEXT_PLAIN));
        send(local.get().uri("/hello").accept(MediaType.TEXT_HTML));
        send(local.delete().uri("/hello"));
        post("/films", "{\"title\":\"Orbit\"}");
        post("/films", "{");
        post("/films", "");
        context.close();
    }

    record Film(String title) {}

    @Bean
    RouterFunction<ServerResponse> routes() {
        return RouterFunctions.route()
            .GET("/films/{id}", RequestPredicates.accept(MediaType.APPLICATION_JSON), request ->
                ServerResponse.ok().bodyValue(new Film(request.pathVariable("id")))
            )
            .GET("/films/first", request -> ServerResponse.ok().bodyValue("never reached"))
            .POST("/films", request ->
                request
                    .bodyToMono(Film.class)
                    .flatMap(film -> ServerResponse.created(URI.create("/films/1")).bodyValue(film))
                    .switchIfEmpty(ServerResponse.badRequest().build())
            )
            .path("/api", api ->
                api
                    .GET("/numbers", request ->
                        ServerResponse.ok().body(Flux.range(1, 3), Integer.class)
                    )
                    .GET("/events", request ->
                        ServerResponse.ok()
                            .contentType(MediaType.TEXT_EVENT_STREAM)
                            .body(Flux.just("a", "b"), String.class)
                    )
                    .GET("/none", request -> ServerResponse.notFound().build())
                    .GET("/empty", request -> Mono.empty())
                    .GET("/broken", request -> Mono.error(new IllegalStateException("broken")))
                    .onError(IllegalStateException.class, (error, request) ->
                        ServerResponse.status(503).bodyValue(error.getMessage())
                    )
            )
            .build();
    }

    @Bean
    RouterFunction<ServerResponse> hello() {
        return RouterFunctions.route(RequestPredicates.GET("/hello"), request ->
            ServerResponse.ok().bodyValue("Hello " + request.queryParam("name").orElse("you"))
        );
    }

    @RestController
    static class Endpoints {

        @GetMapping("/annotated")
        String annotated() {
            return "annotated";
        }
    }

    static void get(String path) {
        send(local.get().uri(path));
    }

    static void post(String path, String json) {
        send(local.post().uri(path).contentType(MediaType.APPLICATION_JSON).bodyValue(json));
    }

    static void send(WebClient.RequestHeadersSpec<?> request) {
        System.out.println(
            request
                .exchangeToMono(response ->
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
                .block()
        );
    }
}
