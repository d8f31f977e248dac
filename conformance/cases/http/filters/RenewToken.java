import org.springframework.http.HttpStatus;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class RenewToken {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        WebClient client = cinego.mutate()
                .filter((request, next) -> next.exchange(request).flatMap(response -> {
                    if (response.statusCode() != HttpStatus.UNAUTHORIZED) {
                        return Mono.just(response);
                    }
                    ClientRequest again = ClientRequest.from(request).headers(headers -> headers.setBearerAuth("cinego-token")).build();
                    return response.releaseBody().then(next.exchange(again));
                }))
                .build();
        show(client.get().uri("/account").retrieve().bodyToMono(String.class));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
