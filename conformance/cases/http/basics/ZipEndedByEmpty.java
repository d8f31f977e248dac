import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

public class ZipEndedByEmpty {
    static final WebClient citycare = WebClient.create("http://citycare.test");

    public static void main(String[] args) {
        Mono<String> admission = citycare.post().uri("/admissions")
                .bodyValue(new Admission("Meera", "icu"))
                .retrieve()
                .bodyToMono(String.class)
                .doOnCancel(() -> System.out.println("admission cancelled"));
        Mono<Void> audit = citycare.post().uri("/audit")
                .bodyValue(new Audit("admit", "Meera"))
                .retrieve()
                .bodyToMono(Void.class);
        show(Mono.zip(admission, audit));
    }

    static void show(Mono<?> result) {
        System.out.println(result.map(value -> "value " + value)
                .defaultIfEmpty("empty")
                .onErrorResume(error -> Mono.just("error " + error))
                .block());
    }
}

record Admission(String patient, String ward) {}

record Audit(String action, String patient) {}
