import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class States {

    static final Mono<String> UP = Mono.just("up");
    static final Mono<String> DOWN = Mono.error(new IllegalStateException("down"));

    public static void main(String[] args) throws InterruptedException {
        CircuitBreaker usual = CircuitBreaker.ofDefaults("usual");
        for (int i = 0; i < 98; i++) DOWN.transformDeferred(CircuitBreakerOperator.of(usual))
            .onErrorReturn("")
            .block();
        call(usual, DOWN, DOWN, UP);

        CircuitBreaker small = CircuitBreaker.of(
            "small",
            window(4).permittedNumberOfCallsInHalfOpenState(2).build()
        );
        small
            .getEventPublisher()
            .onStateTransition(event -> System.out.println(event.getStateTransition()));
        call(small, DOWN, UP, UP, UP, UP, DOWN, DOWN, UP);
        Thread.sleep(600);
        System.out.println("after the wait: " + small.getState());
        call(small, UP, DOWN, UP);
        Thread.sleep(600);
        System.out.println(
            Flux.range(1, 3)
                .flatMapSequential(n ->
                    UP.delayElement(Duration.ofMillis(100))
                        .transformDeferred(CircuitBreakerOperator.of(small))
                        .onErrorResume(e -> Mono.just(e.getMessage()))
                )
                .collectList()
                .block()
        );
        call(small, Mono.empty());
        System.out.println("a cancel is not counted");
        Mono.never()
            .transformDeferred(CircuitBreakerOperator.of(small))
            .timeout(Duration.ofMillis(20))
            .onErrorReturn("")
            .block();
        Flux.range(1, 5).transformDeferred(CircuitBreakerOperator.of(small)).take(2).blockLast();
        call(small, UP);

        CircuitBreaker choosy = CircuitBreaker.of(
            "choosy",
            window(3)
                .recordExceptions(IllegalStateException.class)
                .ignoreExceptions(IllegalArgumentException.class)
                .build()
        );
        call(
            choosy,
            Mono.error(new IllegalArgumentException("ignored")),
            Mono.error(new ArithmeticException("a success")),
            DOWN,
            UP
        );

        CircuitBreaker slow = CircuitBreaker.of(
            "slow",
            window(2)
                .slowCallDurationThreshold(Duration.ofMillis(50))
                .automaticTransitionFromOpenToHalfOpenEnabled(true)
                .build()
        );
        call(
            slow,
            UP.delayElement(Duration.ofMillis(100)),
            UP.delayElement(Duration.ofMillis(100))
        );
        Thread.sleep(800);
        System.out.println("by itself: " + slow.getState());
        slow.transitionToForcedOpenState();
        call(slow, UP);
        slow.reset();
        System.out.println(
            slow.executeSupplier(() -> "plain") +
                " " +
                slow.getMetrics().getNumberOfSuccessfulCalls()
        );

        CircuitBreaker timed = CircuitBreaker.of(
            "timed",
            window(2)
                .minimumNumberOfCalls(3)
                .slidingWindowType(CircuitBreakerConfig.SlidingWindowType.TIME_BASED)
                .build()
        );
        call(timed, DOWN, DOWN);
        Thread.sleep(2100);
        call(timed, DOWN, UP, DOWN);
    }

    static CircuitBreakerConfig.Builder window(int size) {
        return CircuitBreakerConfig.custom()
            .slidingWindowSize(size)
            .waitDurationInOpenState(Duration.ofMillis(500));
    }

    @SafeVarargs
    static void call(CircuitBreaker breaker, Mono<String>... calls) {
        for (Mono<String> call : calls) {
            String result = call
                .transformDeferred(CircuitBreakerOperator.of(breaker))
                .onErrorResume(e -> Mono.just(e.toString()))
                .block();
            var metrics = breaker.getMetrics();
            System.out.println(
                result +
                    " | " +
                    breaker.getState() +
                    " " +
                    metrics.getNumberOfFailedCalls() +
                    "/" +
                    metrics.getNumberOfBufferedCalls() +
                    " rate " +
                    metrics.getFailureRate() +
                    " refused " +
                    metrics.getNumberOfNotPermittedCalls()
            );
        }
    }
}
