import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class OwnErrorHandler {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(OwnErrorHandler.class, "--spring.main.web-application-type=reactive");
        System.out.println("started");
        for (String path : List.of("/thrown", "/passed", "/status", "/nowhere")) {
            get(path);
        }
        context.close();
    }

    @Component
    static class Unordered implements ErrorWebExceptionHandler {
        @Override
        public Mono<Void> handle(ServerWebExchange exchange, Throwable error) {
            System.out.println("handling " + error);
            if (error instanceof IllegalStateException) return Mono.error(error);
            exchange.getResponse().setStatusCode(HttpStatus.BAD_GATEWAY);
            return exchange.getResponse().setComplete();
        }
    }

    @RestController
    static class Endpoints {
        @GetMapping("/thrown")
        String thrown() { throw new IllegalArgumentException("thrown"); }

        @GetMapping("/passed")
        String passed() { throw new IllegalStateException("passed"); }

        @GetMapping("/status")
        String status() { throw new ResponseStatusException(HttpStatus.GONE); }
    }

    static void get(String path) {
        send(local.get().uri(path));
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
