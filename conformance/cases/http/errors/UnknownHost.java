import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientRequestException;

public class UnknownHost {
    public static void main(String[] args) {
        try {
            WebClient.create("http://cinema.test").get().uri("/ratings").retrieve().bodyToMono(String.class).block();
        } catch (WebClientRequestException error) {
            System.out.println(error.getMethod() + " " + error.getUri() + " " + error.getCause().getClass().getSimpleName());
        }
    }
}
