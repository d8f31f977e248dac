import java.net.URI;
import java.util.List;
import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class TemplateText {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        for (String uri : List.of("/echo?q=a b+c", "/echo?q=New%20York", "/echo?q=a=b&r=é|[]", "/echo?q#top", "/echo?a=1&b=2&a=3")) {
            show(cinego.get().uri(uri).retrieve().bodyToMono(Echo.class).map(Echo::query));
        }
        show(cinego.get().uri(URI.create("http://cinego.test/echo?q=New%20York")).retrieve().bodyToMono(Echo.class).map(Echo::query));
        show(Mono.fromCallable(() -> URI.create("http://cinego.test/echo?q=New York")));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Echo(String method, String query, Map<String, String> headers, String body) {}
