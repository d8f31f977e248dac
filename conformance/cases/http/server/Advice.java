import java.util.List;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Flux;

@SpringBootApplication(scanBasePackages = "none")
public class Advice {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(Advice.class);
        System.out.println("started");
        for (String path : List.of("/own", "/missing-film", "/signalled", "/wrapped", "/status", "/problem", "/rethrown", "/number/x", "/needs", "/nowhere")) {
            get(path);
        }
        post("/review", "{");
        send(local.post().uri("/own"));
        context.close();
    }

    static class FilmMissing extends RuntimeException {
        FilmMissing(String film) { super("No film " + film); }
    }

    @RestController
    static class Endpoints {
        @GetMapping("/own")
        String own() { throw new UnsupportedOperationException("own"); }

        @GetMapping("/missing-film")
        String missing() { throw new FilmMissing("ghost"); }

        @GetMapping("/signalled")
        Flux<Integer> signalled() { return Flux.error(new FilmMissing("late")); }

        @GetMapping("/wrapped")
        String wrapped() { throw new IllegalStateException("outer", new FilmMissing("inner")); }

        @GetMapping("/status")
        String status() { throw new ResponseStatusException(HttpStatus.GONE, "Gone for good"); }

        @GetMapping("/problem")
        String problem() { throw new IllegalArgumentException("bad seats"); }

        @GetMapping("/rethrown")
        String rethrown() { throw new ArithmeticException("zero"); }

        @GetMapping("/number/{n}")
        int number(@PathVariable int n) { return n; }

        @GetMapping("/needs")
        String needs(@RequestParam String word) { return word; }

        @PostMapping("/review")
        Map<String, Object> review(@RequestBody Map<String, Object> review) { return review; }

        @ExceptionHandler
        String local(UnsupportedOperationException error) { return "the controller's own"; }
    }

    @RestControllerAdvice
    static class Errors {
        @ExceptionHandler(FilmMissing.class)
        @ResponseStatus(HttpStatus.NOT_FOUND)
        Map<String, String> missing(FilmMissing error) { return Map.of("message", error.getMessage()); }

        @ExceptionHandler(IllegalArgumentException.class)
        ProblemDetail problem(IllegalArgumentException error) {
            ProblemDetail problem = ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, error.getMessage());
            problem.setProperty("retry", false);
            return problem;
        }

        @ExceptionHandler(ArithmeticException.class)
        String rethrow(ArithmeticException error) { throw error; }

        @ExceptionHandler(Exception.class)
        ResponseEntity<String> any(Exception error) {
            String status = error instanceof ResponseStatusException known ? " " + known.getMessage() : "";
            return ResponseEntity.status(502).body(error.getClass().getSimpleName() + status);
        }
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
