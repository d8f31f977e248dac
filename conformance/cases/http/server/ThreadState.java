import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.slf4j.MDC;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.stereotype.Service;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;

@EnableAsync
@SpringBootApplication(scanBasePackages = "none")
public class ThreadState {
    static final WebClient local = WebClient.create("http://localhost:8080");

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(ThreadState.class);
        System.out.println("started");
        get("/hop");
        get("/async");
        get("/own-call");
        get("/failed");
        Thread.sleep(200);
        context.close();
    }

    static final ThreadLocal<String> USER = new ThreadLocal<>();

    @Service
    static class Reports {
        @Async
        public CompletableFuture<String> report() {
            return CompletableFuture.completedFuture(thread() + " " + MDC.get("id"));
        }

        @Async
        public CompletableFuture<String> broken() { throw new IllegalStateException("no report"); }

        public String throughThis() { return report().join(); }
    }

    @RestController
    static class Endpoints {
        private final Reports reports;

        Endpoints(Reports reports) { this.reports = reports; }

        @GetMapping("/hop")
        Mono<String> hop() {
            USER.set("asha");
            MDC.put("id", "r1");
            String before = thread() + " " + USER.get() + " " + MDC.get("id");
            return Mono.delay(Duration.ofMillis(20))
                    .flatMap(tick -> Mono.deferContextual(context ->
                            Mono.just(before + " / " + thread() + " " + USER.get() + " " + MDC.get("id") + " " + context.get("id"))))
                    .contextWrite(Context.of("id", "r1"));
        }

        @GetMapping("/async")
        CompletableFuture<String> async() {
            MDC.put("id", "r2");
            return reports.report();
        }

        @GetMapping("/own-call")
        String ownCall() {
            MDC.put("id", "r3");
            return reports.throughThis();
        }

        @GetMapping("/failed")
        CompletableFuture<String> failed() { return reports.broken(); }
    }

    static void get(String path) {
        send(local.get().uri(path));
    }

    static void send(WebClient.RequestHeadersSpec<?> request) {
        System.out.println(request.exchangeToMono(response -> response.bodyToMono(String.class)
                        .defaultIfEmpty("(no body)")
                        .map(body -> response.statusCode().value() + " "
                                + response.headers().header("Content-Type") + " "
                                + body.replaceAll("\\d{4}-[-\\dT:.]+Z", "(time)").replace("\n", "\\n")))
                .block());
    }

    static String thread() {
        return Thread.currentThread().getName().replaceAll("\\d+$", "").replace("127.0.0.1-", "");
    }
}
