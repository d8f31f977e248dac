import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Builder {
    static final WebClient cinego = WebClient.create("http://cinego.test");
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) {
        show(cinego.get()
                .uri(uri -> uri.path("/search").queryParam("q", "last river").queryParam("genre", "drama", "comedy").queryParam("size", 1).build())
                .retrieve()
                .bodyToFlux(Film.class)
                .collectList());
        show(cinego.get()
                .uri(uri -> uri.path("/echo").queryParam("literal", "a+b&c").queryParam("variable", "{v}").queryParam("flag").build("a+b&c"))
                .retrieve()
                .bodyToMono(Echo.class)
                .map(Echo::query));
        show(cinego.get()
                .uri("/echo?a=1", uri -> uri.queryParam("b", List.of(2, 3)).queryParamIfPresent("c", Optional.empty()).replaceQueryParam("a", 9).build())
                .retrieve()
                .bodyToMono(Echo.class)
                .map(Echo::query));
        show(citycare.get().uri(uri -> uri.pathSegment("wards", "{ward}", "beds").build(Map.of("ward", "icu"))).retrieve().bodyToMono(Beds.class));
        show(citycare.get().uri(uri -> uri.pathSegment("wards", "a/b", "beds").build()).retrieve().bodyToMono(Beds.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Beds(String ward, int free) {}

record Film(int id, String title) {}

record Echo(String method, String query, Map<String, String> headers, String body) {}
