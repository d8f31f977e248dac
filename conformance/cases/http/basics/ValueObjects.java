import java.net.URI;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Mono;

public class ValueObjects {
    public static void main(String[] args) {
        System.out.println(HttpStatus.NOT_FOUND + " " + HttpStatus.NOT_FOUND.name() + " " + HttpStatus.NOT_FOUND.getReasonPhrase());
        System.out.println(HttpStatusCode.valueOf(422) + " " + HttpStatusCode.valueOf(499) + " " + HttpStatus.resolve(499));
        System.out.println((HttpStatusCode.valueOf(404) == HttpStatus.NOT_FOUND) + " " + HttpStatus.FOUND.isError());
        System.out.println(MediaType.parseMediaType("Text/Plain; charset=utf-8") + " " + MediaType.ALL.includes(MediaType.TEXT_PLAIN));
        HttpHeaders headers = new HttpHeaders();
        headers.add("X-Tag", "a");
        headers.add("x-tag", "b");
        headers.setBearerAuth("secret");
        System.out.println(headers + " " + headers.get("X-TAG") + " " + headers.get("None") + " " + headers.getContentLength());
        System.out.println(ResponseEntity.ok("hello") + " " + ResponseEntity.notFound().build());
        System.out.println(ResponseEntity.created(URI.create("/bookings/2")).body(7));
        System.out.println(new ResponseStatusException(HttpStatus.NOT_FOUND, "No film") + " " + new ResponseStatusException(HttpStatus.GONE).getMessage());
        show(Mono.fromCallable(() -> HttpStatus.valueOf(499)));
        show(Mono.fromCallable(() -> HttpStatusCode.valueOf(42)));
        show(Mono.fromCallable(() -> MediaType.parseMediaType("json")));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}
