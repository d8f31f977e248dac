import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.support.WebClientAdapter;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class HttpInterfaces {
    public static void main(String[] args) {
        var blocking = HttpServiceProxyFactory.builderFor(RestClientAdapter.create(RestClient.create("http://cinego.test"))).build();
        var reactive = HttpServiceProxyFactory.builderFor(WebClientAdapter.create(WebClient.create("http://cinego.test"))).build();
        for (var factory : List.of(blocking, reactive)) {
            Cinego cinego = factory.createClient(Cinego.class);
            show(() -> cinego.rating("silent-orbit"));
            show(() -> cinego.rating("ghost"));
            show(() -> cinego.rating(null));
            show(() -> cinego.top("a b", null).size());
            show(() -> cinego.review("silent-orbit", new Review("asha", 4), "key-1").getStatusCode());
        }
        Streams streams = reactive.createClient(Streams.class);
        Mono<Rating> lazy = streams.rating("monsoon-express");
        System.out.println("nothing is sent yet");
        show(() -> lazy.block());
        show(() -> streams.all().map(Rating::movie).collectList().block());
    }

    static void show(Supplier<Object> call) {
        try {
            System.out.println("value " + call.get());
        } catch (RuntimeException error) {
            String cause = error.getCause() == null ? "" : " <- " + error.getCause().getClass().getName();
            System.out.println(("error " + error + cause).replaceAll("\\d{4}-[-\\dT:.]+Z", "(time)"));
        }
    }
}

@HttpExchange("/ratings")
interface Cinego {
    @GetExchange("/{movie}")
    Rating rating(@PathVariable String movie);

    @GetExchange
    List<Rating> top(@RequestParam("q") String words, @RequestParam(required = false) Integer page);

    @PostExchange("/{movie}/reviews")
    ResponseEntity<Void> review(@PathVariable String movie, @RequestBody Review review, @RequestHeader("Idempotency-Key") String key);
}

interface Streams {
    @GetExchange("/ratings/{movie}")
    Mono<Rating> rating(@PathVariable String movie);

    @GetExchange("/ratings")
    Flux<Rating> all();
}

record Rating(String movie, double stars, int votes) {}

record Review(String user, int stars) {}
