import java.util.List;
import java.util.function.Supplier;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.web.client.RestClient;

public class RestClientCalls {
    public static void main(String[] args) {
        RestClient cinego = RestClient.builder().baseUrl("http://cinego.test").defaultHeader("X-App", "demo").build();
        show(() -> cinego.get().uri("/ratings/{movie}", "silent-orbit").retrieve().body(Rating.class));
        show(() -> cinego.get().uri("/ratings").retrieve().body(new ParameterizedTypeReference<List<Rating>>() {}));
        show(() -> cinego.get().uri("/ratings/monsoon-express").retrieve().toEntity(String.class).getBody());
        show(() -> cinego.post().uri("/ratings/silent-orbit/reviews").body(new Review("asha", 4)).retrieve().toBodilessEntity().getStatusCode());
        show(() -> cinego.post().uri("/mirror").body("plain").retrieve().toEntity(String.class).getHeaders().getContentType());
        show(() -> cinego.delete().uri("/bookings/1").retrieve().body(Rating.class));
        show(() -> cinego.get().uri("/status/204").retrieve().requiredBody(Rating.class));
        show(() -> cinego.get().uri("/scores/monsoon-express").retrieve().toBodilessEntity().getStatusCode());
        show(() -> cinego.get().uri("/catalogue").retrieve().body(String.class).length() > 262_144);
        cinego.post().uri("/tokens").retrieve();
        show(() -> cinego.get().uri("/ratings/ghost").exchange((request, response) -> request.getURI() + " " + response.getStatusCode()));
        RestClient signed = cinego.mutate().requestInterceptor((request, body, execution) -> {
            request.getHeaders().setBearerAuth("cinego-token");
            var response = execution.execute(request, body);
            System.out.println(request.getMethod() + " " + response.getStatusCode() + " on " + thread());
            return response;
        }).build();
        show(() -> signed.get().uri("/account").retrieve().body(String.class));
    }

    static String thread() {
        return Thread.currentThread().getName().replaceAll("\\d+$", "").replace("127.0.0.1-", "");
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

record Rating(String movie, double stars, int votes) {}

record Review(String user, int stars) {}
