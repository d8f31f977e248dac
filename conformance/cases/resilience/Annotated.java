import io.github.resilience4j.circuitbreaker.CallNotPermittedException;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.circuitbreaker.annotation.CircuitBreaker;
import org.reactivestreams.Publisher;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.stereotype.Service;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Annotated {
    @Service
    static class Wards {
        @CircuitBreaker(name = "beds", fallbackMethod = "unknown")
        public Mono<String> beds(String ward, RuntimeException failure) {
            System.out.println("the method runs");
            return Mono.error(failure);
        }

        Mono<String> unknown(String ward, RuntimeException failure, IllegalStateException error) { return Mono.just(ward + " failed"); }

        Mono<String> unknown(String ward, RuntimeException failure, CallNotPermittedException error) { return Mono.just(ward + " not asked"); }

        public Mono<String> throughThis() { return beds("icu", new IllegalStateException()); }

        @CircuitBreaker(name = "plain", fallbackMethod = "anything")
        public String plain(int number) { throw new IllegalStateException("down"); }

        String anything(Throwable error) { return "fallback for " + error.getMessage(); }

        @CircuitBreaker(name = "plain", fallbackMethod = "misspelt")
        public Mono<String> noFallback() { return Mono.error(new ArithmeticException()); }
    }

    public static void main(String[] args) {
        var context = SpringApplication.run(Annotated.class);
        var registry = context.getBean(CircuitBreakerRegistry.class);
        registry.circuitBreaker("beds", CircuitBreakerConfig.custom().slidingWindowSize(2).build());
        Wards wards = context.getBean(Wards.class);
        show("through this", wards.throughThis());
        show("matched", wards.beds("icu", new IllegalStateException()));
        show("not matched", wards.beds("icu", new IllegalArgumentException()));
        show("open", wards.beds("icu", new IllegalStateException()));
        System.out.println(wards.plain(1));
        show("no such fallback", Mono.defer(() -> wards.noFallback()));
        System.out.println(registry.circuitBreaker("beds").getState() + " " + registry.circuitBreaker("plain").getMetrics().getNumberOfFailedCalls());
        context.close();
    }

    static void show(String label, Publisher<?> result) {
        System.out.println(label + ": " + Flux.from(result).map(value -> "" + value)
                .onErrorResume(error -> Mono.just(error.getClass().getSimpleName()))
                .collectList()
                .block());
    }
}
