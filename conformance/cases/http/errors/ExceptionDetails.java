import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientResponseException;

public class ExceptionDetails {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        try {
            cinego.get().uri("/ratings/ghost?key=secret").retrieve().bodyToMono(Rating.class).block();
        } catch (WebClientResponseException.NotFound error) {
            System.out.println(error.getMessage());
            System.out.println(error.getStatusCode() + " | " + error.getStatusText() + " | " + error.getHeaders().getContentType());
            System.out.println(error.getResponseBodyAs(Problem.class) + " " + error.getResponseBodyAsString().contains("timestamp"));
            System.out.println(error.getRequest().getMethod() + " " + error.getRequest().getURI() + " " + error.getCause());
        }
        System.out.println(WebClientResponseException.create(503, "Busy", null, null, null));
        System.out.println(new WebClientResponseException(404, "Not Found", null, null, null));
    }
}

record Problem(int status, String error, String path) {}

record Rating(String movie, double stars, int votes) {}
