import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class BearerToken {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(cinego.get().uri("/account").retrieve().bodyToMono(String.class));
        show(cinego.post().uri("/tokens").retrieve().bodyToMono(Token.class)
                .flatMap(token -> cinego.get().uri("/account")
                        .headers(headers -> headers.setBearerAuth(token.token()))
                        .retrieve()
                        .bodyToMono(String.class)));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Token(String token, long expiresIn) {}
