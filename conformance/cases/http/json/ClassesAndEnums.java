import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class ClassesAndEnums {
    static final WebClient cinego = WebClient.create("http://cinego.test");

    public static void main(String[] args) {
        show(mirror("{\"title\":\"Kite\",\"genre\":\"DRAMA\",\"rating\":4}").bodyToMono(Show.class).map(Show::describe));
        show(mirror("{}").bodyToMono(Show.class).map(Show::describe));
        show(mirror("{\"genre\":\"drama\"}").bodyToMono(Show.class));
        show(mirror("{\"genre\":1}").bodyToMono(Show.class).map(Show::describe));
        show(mirror("{\"free_beds\":3}").bodyToMono(Renamed.class));
        echo(cinego.post().uri("/echo").bodyValue(new Show()), "content-type");
        echo(cinego.post().uri("/echo").bodyValue(new Renamed(3)), "content-type");
    }

    static WebClient.ResponseSpec mirror(String body) {
        return mirrorAs("application/json", body);
    }

    static WebClient.ResponseSpec mirrorAs(String type, String body) {
        return cinego.post().uri("/mirror").header("Content-Type", type).bodyValue(body).retrieve();
    }

    static void echo(WebClient.RequestHeadersSpec<?> request, String header) {
        show(request.retrieve()
                .bodyToMono(Echo.class)
                .map(echo -> header + ": " + echo.headers().get(header) + ", body: " + echo.body()));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

enum Genre { DRAMA, COMEDY }

record Renamed(@JsonProperty("free_beds") int free) {}

class Show {
    private String title = "untitled";
    private Genre genre;
    private double rating;

    public String getTitle() { return title; }
    public void setTitle(String title) { this.title = title; }
    public Genre getGenre() { return genre; }
    public void setGenre(Genre genre) { this.genre = genre; }
    public double getRating() { return rating; }
    public void setRating(double rating) { this.rating = rating; }

    String describe() {
        return title + " " + genre + " " + rating;
    }
}

record Echo(String method, String query, Map<String, String> headers, String body) {}
