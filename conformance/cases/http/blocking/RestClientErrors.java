import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClient;

public class RestClientErrors {
    public static void main(String[] args) {
        RestClient cinego = RestClient.create("http://cinego.test");
        for (int code : List.of(400, 404, 412, 500, 503)) {
            show(() -> cinego.get().uri("/status/{code}", code).retrieve().body(String.class));
        }
        show(() -> cinego.get().uri("/ratings/ghost").retrieve()
                .onStatus(HttpStatusCode::is4xxClientError, (request, response) -> {
                    throw new IllegalStateException(response.getStatusCode() + " " + request.getURI());
                })
                .body(Rating.class));
        show(() -> cinego.get().uri("/ratings/ghost").retrieve()
                .onStatus(HttpStatusCode::is4xxClientError, (request, response) -> {})
                .toBodilessEntity().getStatusCode());
        show(() -> cinego.get().uri("/ratings").retrieve().body(Rating.class));
        show(() -> cinego.post().uri("/mirror").contentType(MediaType.TEXT_HTML).body("<p>").retrieve().body(Rating.class));
        show(() -> cinego.get().uri("/bookings/1").retrieve().body(String.class));
        try {
            cinego.get().uri("/ratings/ghost").retrieve().body(Rating.class);
        } catch (HttpClientErrorException.NotFound error) {
            System.out.println(error.getStatusCode() + " " + error.getStatusText() + " " + error.getResponseHeaders().getContentType());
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

record Rating(String movie, double stars, int votes) {}
