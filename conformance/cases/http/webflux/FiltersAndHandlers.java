import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebExceptionHandler;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;

@SpringBootApplication(scanBasePackages = "none")
public class FiltersAndHandlers {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(FiltersAndHandlers.class, "--spring.main.web-application-type=reactive");
        System.out.println("started");
        for (String path : List.of("/id", "/secret", "/handled", "/passed", "/status")) {
            get(path);
        }
        context.close();
    }

    @Component
    static class RequestIds implements WebFilter {
        @Override
        public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
            if (exchange.getRequest().getPath().value().equals("/secret")) {
                exchange.getResponse().setStatusCode(HttpStatus.UNAUTHORIZED);
                return exchange.getResponse().setComplete();
            }
            return chain.filter(exchange).contextWrite(Context.of("id", "r-7"));
        }
    }

    @Component
    @Order(-2)
    static class BeforeBoots implements WebExceptionHandler {
        @Override
        public Mono<Void> handle(ServerWebExchange exchange, Throwable error) {
            if (!(error instanceof IllegalArgumentException)) return Mono.error(error);
            var response = exchange.getResponse();
            response.setStatusCode(HttpStatus.BAD_REQUEST);
            response.getHeaders().setContentType(MediaType.TEXT_PLAIN);
            return response.writeWith(Mono.just(response.bufferFactory().wrap("Bad input".getBytes(StandardCharsets.UTF_8))));
        }
    }

    @Component
    static class AfterBoots implements WebExceptionHandler {
        @Override
        public Mono<Void> handle(ServerWebExchange exchange, Throwable error) {
            System.out.println("never reached");
            return Mono.error(error);
        }
    }

    @RestController
    static class Endpoints {
        @GetMapping("/id")
        Mono<String> id() { return Mono.deferContextual(context -> Mono.just(context.get("id"))); }

        @GetMapping("/handled")
        String handled() { throw new IllegalArgumentException("handled"); }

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
