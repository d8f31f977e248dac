import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.client.ClientHttpRequestFactory;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.http.client.ReactorClientHttpRequestFactory;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

public class RequestFactories {
    public static void main(String[] args) {
        var reactor = new ReactorClientHttpRequestFactory();
        reactor.setReadTimeout(Duration.ofMillis(300));
        var simple = new SimpleClientHttpRequestFactory();
        simple.setConnectTimeout(1000);
        simple.setReadTimeout(300);
        var jdk = new JdkClientHttpRequestFactory();
        jdk.setReadTimeout(Duration.ofMillis(300));
        for (ClientHttpRequestFactory factory : List.of(reactor, simple, jdk)) {
            RestClient client = RestClient.builder().baseUrl("http://cinego.test").requestFactory(factory).build();
            try {
                client.get().uri("/ratings/slow-film?lang=en").retrieve().body(String.class);
            } catch (RuntimeException error) {
                // The JDK's client words its timeout in several ways.
                System.out.println((factory == jdk ? error.getClass().getName() : error) + " <- " + error.getCause().getClass().getName());
            }
            show(() -> client.get().uri("/scores/monsoon-express").retrieve().toBodilessEntity().getStatusCode());
            if (factory != simple) show(() -> client.post().uri("/mirror").body("text").retrieve().body(String.class));
            show(() -> client.get().uri("/bookings/1").retrieve().body(String.class));
            show(() -> Mono.fromSupplier(() -> client.get().uri("/status/204").retrieve().toBodilessEntity().getStatusCode())
                    .subscribeOn(Schedulers.single())
                    .block());
        }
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
