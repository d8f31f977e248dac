import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Variables {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient citycare = WebClient.create("http://citycare.test");
    static final WebClient tiffinbox = WebClient.create("http://tiffinbox.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/echo?city={city}&sum={sum}", "New York", "1+1=2&more/é").retrieve().toBodilessEntity().then());
        show(citycare.get().uri("/wards/{ward}/beds", "a/b c?").retrieve().bodyToMono(Beds.class));
        show(citycare.get().uri("/wards/{ward}/{what}", Map.of("what", "beds", "ward", "icu")).retrieve().bodyToMono(Beds.class));
        show(tiffinbox.get().uri("/users/{id}/points", 2, "spare").retrieve().bodyToMono(Integer.class));
        show(cinego.get().uri("/echo?a={a}&b={b}", null, 4.0).retrieve().bodyToMono(Echo.class).map(Echo::query));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Beds(String ward, int free) {}

record Echo(String method, String query, Map<String, String> headers, String body) {}
