import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpRequest;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.ClientHttpRequestExecution;
import org.springframework.http.client.ClientHttpRequestInterceptor;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.stereotype.Service;
import org.springframework.validation.BindingResult;
import org.springframework.validation.FieldError;
import org.springframework.validation.annotation.Validated;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.support.WebExchangeBindException;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.reactive.function.BodyInserters;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.server.RequestPredicates;
import org.springframework.web.reactive.function.server.RouterFunction;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerResponse;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;

@EnableAsync
@SpringBootApplication(scanBasePackages = "none")
public class EverydayApplication {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(EverydayApplication.class);
        System.out.println("started");
        get("/functional");
        get("/beds/icu");
        get("/patients/9");
        get("/page?size=0");
        post("/patients", "{\"name\":\"\"}");
        get("/audited");
        Thread.sleep(300);
        context.close();
    }

    record Beds(String ward, int free) {}

    static class NewPatient {
        @NotBlank(message = "Name is required")
        private String name;

        public String getName() { return name; }

        public void setName(String name) { this.name = name; }
    }

    interface Wards {
        @GetExchange("/wards/{ward}/beds")
        Beds beds(@PathVariable("ward") String name);

        @GetExchange(url = "/patients/{id}", accept = "application/json")
        Map<String, Object> patient(@PathVariable long id);
    }

    static class Stamp implements ClientHttpRequestInterceptor {
        @Override
        public ClientHttpResponse intercept(HttpRequest request, byte[] body, ClientHttpRequestExecution execution) throws IOException {
            System.out.println("calling " + request.getURI().getPath() + " on " + thread());
            return execution.execute(request, body);
        }
    }

    @Bean
    Wards wards(RestClient.Builder builder) {
        RestClient client = builder.baseUrl("http://citycare.test")
                .requestFactory(new SimpleClientHttpRequestFactory())
                .requestInterceptor(new Stamp())
                .defaultStatusHandler(HttpStatusCode::is4xxClientError, (request, response) -> {
                    String body = new String(response.getBody().readAllBytes(), StandardCharsets.UTF_8);
                    throw new ResponseStatusException(body.contains("Not Found") ? HttpStatus.NOT_FOUND : HttpStatus.BAD_GATEWAY);
                })
                .build();
        return HttpServiceProxyFactory.builderFor(RestClientAdapter.create(client)).build().createClient(Wards.class);
    }

    @Bean
    RouterFunction<ServerResponse> routes() {
        return RouterFunctions.route(RequestPredicates.GET("/functional").and(RequestPredicates.accept(MediaType.APPLICATION_JSON)),
                request -> ServerResponse.ok().body(BodyInserters.fromValue(new Beds("icu", 2))));
    }

    @Service
    static class Audit {
        @Async
        public void note() throws InterruptedException {
            Thread.sleep(150);
            System.out.println("audited on " + thread());
        }
    }

    @RestController
    static class Endpoints {
        private final Wards wards;
        private final Audit audit;

        Endpoints(Wards wards, Audit audit) {
            this.wards = wards;
            this.audit = audit;
        }

        @GetMapping("/beds/{ward}")
        int beds(@PathVariable String ward) { return wards.beds(ward).free() * 2; }

        @GetMapping("/patients/{id}")
        Object patient(@PathVariable long id) { return wards.patient(id); }

        @PostMapping("/patients")
        String admit(@RequestBody @Valid NewPatient patient) { return patient.getName(); }

        @GetMapping("/audited")
        String audited() throws InterruptedException {
            audit.note();
            return "answered first";
        }
    }

    @Validated
    @RestController
    static class Pages {
        @GetMapping("/page")
        public int page(@RequestParam @Min(1) int size) { return size; }
    }

    @ControllerAdvice
    static class Errors {
        @ExceptionHandler({MethodArgumentNotValidException.class, WebExchangeBindException.class})
        ResponseEntity<Map<String, String>> invalid(Exception error) {
            Map<String, String> fields = new HashMap<>();
            BindingResult result = error instanceof WebExchangeBindException reactive
                    ? reactive.getBindingResult()
                    : ((MethodArgumentNotValidException) error).getBindingResult();
            result.getAllErrors().forEach(each -> fields.put(((FieldError) each).getField(), each.getDefaultMessage()));
            return new ResponseEntity<>(fields, HttpStatus.BAD_REQUEST);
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

    static String thread() {
        return Thread.currentThread().getName().replaceAll("\\d+$", "").replace("127.0.0.1-", "");
    }
}
