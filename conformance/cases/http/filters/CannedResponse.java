import org.springframework.http.HttpStatus;
import org.springframework.web.reactive.function.client.ClientResponse;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class CannedResponse {
    public static void main(String[] args) {
        WebClient client = WebClient.builder()
                .exchangeFunction(request -> Mono.just(ClientResponse.create(request.url().getPath().equals("/beds") ? HttpStatus.OK : HttpStatus.GONE)
                        .header("Content-Type", "application/json")
                        .body("{\"ward\":\"icu\",\"free\":7}")
                        .build()))
                .build();
        show(client.get().uri("/beds").retrieve().bodyToMono(Beds.class));
        show(client.get().uri("/other").retrieve().bodyToMono(Beds.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Beds(String ward, int free) {}
