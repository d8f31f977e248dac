import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

public class Tree {

    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        JsonNode node = mirror(
            "{\"movie\":\"Kite\",\"stars\":4.0,\"cast\":[{\"age\":31}],\"note\":null}"
        )
            .bodyToMono(JsonNode.class)
            .block();
        System.out.println(node);
        System.out.println(
            node.get("movie") +
                " " +
                node.get("movie").asString() +
                " " +
                node.get("stars").asDouble() +
                " " +
                node.get("stars").asInt()
        );
        System.out.println(
            node.path("cast").get(0).get("age").asInt() +
                " " +
                node.get("cast").size() +
                " " +
                node.has("note") +
                " " +
                node.get("note").isNull()
        );
        System.out.println(
            node.get("none") +
                " [" +
                node.path("none").asString() +
                "] [" +
                node.get("note").asString() +
                "] " +
                node.path("none").isMissingNode()
        );
        show(Mono.fromCallable(() -> node.get("movie").asInt()));
        show(Mono.fromCallable(() -> node.path("none").asInt()));
        show(Mono.fromCallable(() -> node.get("cast").asString()));
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void show(Mono<?> result) {
        System.out.println(
            result
                .map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block()
        );
    }
}
