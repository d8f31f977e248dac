import org.springframework.http.HttpStatusCode;
import org.springframework.web.reactive.function.client.ClientResponse;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class OnStatusWithoutBody {
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) {
        show(citycare.get().uri("/wards/icu/beds").retrieve()
                .onStatus(HttpStatusCode::isError, response -> response.bodyToMono(String.class).map(IllegalStateException::new))
                .bodyToMono(Beds.class));
        show(citycare.get().uri("/wards/icu/beds").retrieve()
                .onStatus(HttpStatusCode::isError, ClientResponse::createException)
                .bodyToMono(Beds.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Beds(String ward, int free) {}
