import java.util.Map;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

public class DefaultHeaders {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/echo").retrieve().bodyToMono(Echo.class).map(Echo::headers));
        show(over(HttpClient.create()).post().uri("/echo").retrieve().bodyToMono(Echo.class).map(Echo::headers));
        show(cinego.delete().uri("/echo").retrieve().bodyToMono(Echo.class).map(Echo::headers));
    }

    static WebClient over(HttpClient http) {
        return WebClient.builder()
                .baseUrl("http://cinego.test")
                .clientConnector(new ReactorClientHttpConnector(http))
                .build();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Echo(String method, String query, Map<String, String> headers, String body) {}
