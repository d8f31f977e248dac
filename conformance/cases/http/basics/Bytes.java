import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class Bytes {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(mirrorAs("text/plain", "é!").bodyToMono(byte[].class).map(bytes -> bytes.length + " " + bytes[0]));
        show(mirrorAs("text/plain", "\uFEFFa").bodyToMono(String.class).map(String::length));
        show(mirror("\uFEFF35").bodyToMono(Integer.class));
        show(mirror("{\"ward\":\"\\u00e9\\n😀\",\"free\":1,\"free\":2}").bodyToMono(Beds.class).map(beds -> beds.ward().length() + " " + beds.free()));
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Beds(String ward, int free) {}
