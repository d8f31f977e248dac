import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class ServerThreads {
    static final WebClient citycare = WebClient.create("http://citycare.test");
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) {
        var context = SpringApplication.run(ServerThreads.class);
        System.out.println("started");
        call("/blocking");
        call("/async");
        send(local.get().uri("/demand").accept(MediaType.APPLICATION_NDJSON));
        call("/demand");
        context.close();
    }

    @RestController
    static class Endpoints {
        @GetMapping("/blocking")
        String blocking() {
            Beds beds = citycare.get().uri("/wards/icu/beds").retrieve().bodyToMono(Beds.class).block();
            return beds.free() + " on " + thread();
        }

        @GetMapping("/async")
        Mono<String> async() {
            return citycare.get().uri("/wards/icu/beds").retrieve().bodyToMono(Beds.class)
                    .doOnSubscribe(subscription -> System.out.println("subscribed on " + thread()))
                    .map(beds -> beds.free() + " on " + thread());
        }

        @GetMapping("/demand")
        Flux<Integer> demand() {
            return Flux.range(1, 2).doOnRequest(n -> System.out.println("request " + (n > 1000 ? "all" : n) + " on " + thread()));
        }

        static String thread() {
            return Thread.currentThread().getName().replaceAll("\\d+$", "").replace("127.0.0.1-", "");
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
