import java.util.Map;
import java.util.function.Supplier;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.RestTemplate;

public class RestTemplateCalls {
    public static void main(String[] args) {
        RestTemplate rest = new RestTemplate();
        show(() -> rest.getForObject("http://cinego.test/ratings/{movie}", Rating.class, "silent-orbit"));
        show(() -> rest.getForEntity("http://cinego.test/ratings/{movie}", Rating.class, Map.of("movie", "monsoon-express")).getBody());
        show(() -> rest.getForObject("http://cinego.test/ratings", Rating[].class).length);
        show(() -> rest.getForObject("http://cinego.test/ratings/ghost?lang=en", Rating.class));
        show(() -> rest.getForObject("http://cinego.test/status/503", String.class));
        show(() -> rest.getForObject("http://cinego.test/ratings", Rating.class));
        show(() -> rest.getForObject("http://cinego.test/search?q={words}", String.class, "a+b c").length() > 0);
        show(() -> rest.getForObject("/ratings", String.class));
        show(() -> rest.postForEntity("http://cinego.test/bookings", new BookingRequest("silent-orbit", "asha", 2), String.class).getStatusCode());
        show(() -> rest.postForObject("http://cinego.test/mirror", "text", String.class));
        var headers = new HttpHeaders();
        headers.setBearerAuth("cinego-token");
        show(() -> rest.exchange("http://cinego.test/account", HttpMethod.GET, new HttpEntity<>(headers), String.class).getBody());
        rest.put("http://cinego.test/bookings/{id}", new BookingRequest("silent-orbit", "asha", 3), 1);
        rest.delete("http://cinego.test/bookings/{id}", 1);
        System.out.println("done");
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

record BookingRequest(String movie, String user, int seats) {}
