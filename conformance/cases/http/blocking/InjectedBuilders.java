import java.time.Duration;
import java.util.function.Supplier;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.restclient.RestTemplateBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class InjectedBuilders {
    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(InjectedBuilders.class, "--spring.http.clients.read-timeout=300ms");
        System.out.println("started");
        RestClient client = context.getBean(RestClient.Builder.class).baseUrl("http://cinego.test").build();
        show(() -> client.get().uri("/scores/monsoon-express").retrieve().body(String.class));
        show(() -> client.get().uri("/ratings/slow-film").retrieve().body(String.class));
        show(() -> client.get().uri("http://localhost:8080/missing").retrieve().body(String.class));
        RestTemplate rest = context.getBean(RestTemplate.class);
        show(() -> rest.getForObject("/ratings/monsoon-express", String.class));
        show(() -> rest.getForObject("/ratings/slow-film", String.class));
        context.close();
    }

    @Bean
    RestTemplate restTemplate(RestTemplateBuilder builder) {
        return builder.rootUri("http://cinego.test").readTimeout(Duration.ofMillis(600)).build();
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
