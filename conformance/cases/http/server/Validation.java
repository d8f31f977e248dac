import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.support.WebExchangeBindException;
import org.springframework.web.reactive.function.client.WebClient;

@SpringBootApplication(scanBasePackages = "none")
public class Validation {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(Validation.class);
        System.out.println("started");
        post("/bookings", "{\"user\":\"asha\",\"seats\":2,\"email\":\"a@b.test\",\"code\":\"AB\",\"tags\":[\"x\"],\"card\":{\"amount\":1}}");
        post("/bookings", "{\"user\":\" \",\"seats\":0,\"email\":\"nope\",\"code\":\"abc\",\"tags\":[],\"card\":{\"amount\":0}}");
        post("/bookings", "{\"user\":\"a very long name\",\"seats\":11}");
        post("/unchecked", "{\"seats\":0}");
        post("/plain", "{\"amount\":-1}");
        get("/page?size=5");
        get("/page?size=500");
        context.close();
    }

    record Card(@Positive int amount) {}

    record Booking(
            @NotBlank @Size(max = 8) String user,
            @Min(1) @Max(value = 10, message = "at most {value} seats") int seats,
            @Email String email,
            @Pattern(regexp = "[A-Z]+") String code,
            @NotEmpty List<String> tags,
            @NotNull @Valid Card card) {}

    @RestController
    static class Bookings {
        @PostMapping("/bookings")
        String book(@Valid @RequestBody Booking booking) { return "booked"; }

        @PostMapping("/unchecked")
        String unchecked(@RequestBody Booking booking) { return "booked " + booking.seats(); }

        @ExceptionHandler
        ResponseEntity<List<String>> invalid(MethodArgumentNotValidException error) { return describe(error.getBindingResult()); }

        @ExceptionHandler
        ResponseEntity<List<String>> invalid(WebExchangeBindException error) { return describe(error.getBindingResult()); }

        ResponseEntity<List<String>> describe(BindingResult result) {
            return ResponseEntity.badRequest().body(result.getFieldErrors().stream()
                    .map(error -> error.getObjectName() + "." + error.getField() + "=" + error.getRejectedValue() + " " + error.getDefaultMessage())
                    .sorted()
                    .toList());
        }
    }

    @RestController
    static class Others {
        @PostMapping("/plain")
        String plain(@Valid @RequestBody Card card) { return "paid"; }

        @GetMapping("/page")
        int page(@RequestParam @Max(100) int size) { return size; }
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
