import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.codec.ServerSentEvent;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class EventFields {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        String events = "id: 1\nevent: tick\nretry: 2000\n: hello\ndata: a\ndata:b\n\n:ping\n\r\ndata:last";
        showAll(mirrorAs("text/event-stream", events).bodyToFlux(new ParameterizedTypeReference<ServerSentEvent<String>>() {}));
        showAll(mirrorAs("text/event-stream", events).bodyToFlux(String.class));
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void showAll(Flux<?> values) {
        show(values.doOnNext(value -> System.out.println("next " + value)).count());
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
