import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.test.StepVerifier;
import reactor.util.retry.Retry;

class Steps {

    final Flux<String> letters = Flux.just("a", "b", "c");
    final Mono<String> broken = Mono.error(new IllegalStateException("down"));
    final Duration hour = Duration.ofHours(1);

    @Test
    void values() {
        StepVerifier.create(letters).expectNext("a", "b").expectNextCount(1).verifyComplete();
    }

    @Test
    void wrongValue() {
        StepVerifier.create(letters).expectNext("a", "x").verifyComplete();
    }

    @Test
    void described() {
        StepVerifier.create(letters).expectNext("x").as("the first").verifyComplete();
    }

    @Test
    void tooMany() {
        StepVerifier.create(letters).expectNext("a").verifyComplete();
    }

    @Test
    void tooFew() {
        StepVerifier.create(Mono.<String>empty()).expectNext("a").verifyComplete();
    }

    @Test
    void count() {
        StepVerifier.create(letters).expectNext("a").expectNextCount(3).verifyComplete();
    }

    @Test
    void sequence() {
        StepVerifier.create(letters).expectNextSequence(List.of("a", "c")).verifyComplete();
    }

    @Test
    void shortSequence() {
        StepVerifier.create(letters.take(1)).expectNextSequence(List.of("a", "c")).verifyComplete();
    }

    @Test
    void predicate() {
        StepVerifier.create(letters)
            .expectNextMatches(s -> s.equals("b"))
            .verifyComplete();
    }

    @Test
    void assertion() {
        StepVerifier.create(letters)
            .assertNext(s -> assertThat(s).isEqualTo("b"))
            .verifyComplete();
    }

    @Test
    void thrown() {
        StepVerifier.create(letters)
            .consumeNextWith(s -> {
                throw new IllegalStateException("oops");
            })
            .verifyComplete();
    }

    @Test
    void consumeWhile() {
        StepVerifier.create(letters)
            .thenConsumeWhile(s -> !s.equals("c"))
            .expectNext("c")
            .verifyComplete();
    }

    @Test
    void recorded() {
        StepVerifier.create(letters)
            .recordWith(ArrayList::new)
            .expectNextCount(3)
            .consumeRecordedWith(all -> assertThat(all).hasSize(3))
            .verifyComplete();
    }

    @Test
    void neverVerified() {
        StepVerifier.create(letters).expectNext("x").expectComplete();
    }

    @Test
    void error() {
        StepVerifier.create(broken).verifyError(IllegalStateException.class);
    }

    @Test
    void errorForValue() {
        StepVerifier.create(broken).expectNext("a").verifyComplete();
    }

    @Test
    void errorType() {
        StepVerifier.create(broken).verifyError(IllegalArgumentException.class);
    }

    @Test
    void errorMessage() {
        StepVerifier.create(broken).verifyErrorMessage("up");
    }

    @Test
    void errorPredicate() {
        StepVerifier.create(broken)
            .expectErrorMatches(e -> false)
            .verify();
    }

    @Test
    void errorAssertion() {
        StepVerifier.create(broken).verifyErrorSatisfies(e ->
            assertThat(e.getMessage()).isEqualTo("up")
        );
    }

    @Test
    void noError() {
        StepVerifier.create(letters).verifyError();
    }

    @Test
    void noErrorOfType() {
        StepVerifier.create(Mono.empty()).verifyError(IllegalStateException.class);
    }

    @Test
    void demand() {
        StepVerifier.create(letters, 1)
            .expectNext("a")
            .thenRequest(1)
            .expectNext("b")
            .thenCancel()
            .verify();
    }

    @Test
    void noDemandAtFirst() {
        StepVerifier.create(letters, 0)
            .expectSubscription()
            .expectNoEvent(Duration.ofMillis(20))
            .thenRequest(3)
            .expectNextCount(3)
            .verifyComplete();
    }

    @Test
    void tooLittleDemand() {
        StepVerifier.create(letters, 1).expectNext("a", "b").verifyComplete();
    }

    @Test
    void timesOut() {
        StepVerifier.create(Mono.never()).verifyTimeout(Duration.ofMillis(20));
    }

    @Test
    void doesNotTimeOut() {
        StepVerifier.create(letters).verifyTimeout(Duration.ofMillis(20));
    }

    @Test
    void tasks() {
        Sinks.Many<String> sink = Sinks.many().multicast().directBestEffort();
        StepVerifier.create(sink.asFlux())
            .then(() -> sink.tryEmitNext("a"))
            .expectNext("a")
            .then(() -> sink.tryEmitComplete())
            .verifyComplete();
    }

    @Test
    void virtualTime() {
        Duration took = StepVerifier.withVirtualTime(() ->
            Flux.interval(hour)
                .take(3)
                .elapsed()
                .map(pair -> pair.getT1())
        )
            .expectSubscription()
            .expectNoEvent(hour)
            .expectNext(3_600_000L)
            .thenAwait(hour.multipliedBy(2))
            .expectNextCount(2)
            .verifyComplete();
        assertThat(took.toSeconds()).isLessThan(60);
    }

    @Test
    void virtualRetry() {
        StepVerifier.withVirtualTime(() -> broken.retryWhen(Retry.fixedDelay(2, hour)))
            .thenAwait(hour.multipliedBy(2))
            .verifyErrorMessage("Retries exhausted: 2/2");
    }

    @Test
    void virtualTooEarly() {
        StepVerifier.withVirtualTime(() -> Mono.delay(Duration.ofMinutes(1)))
            .expectSubscription()
            .expectNoEvent(hour)
            .thenCancel()
            .verify();
    }

    @Test
    void virtualEventTooEarly() {
        StepVerifier.withVirtualTime(() -> Flux.interval(Duration.ofMinutes(1)))
            .expectSubscription()
            .expectNoEvent(hour)
            .thenCancel()
            .verify();
    }

    @Test
    void virtualNeverAdvanced() {
        assertHangs(() ->
            StepVerifier.withVirtualTime(() -> Mono.delay(Duration.ofMillis(1)))
                .expectNext(0L)
                .expectComplete()
                .verify(Duration.ofMillis(200))
        );
    }

    @Test
    void builtOutsideTheSupplier() {
        Mono<Long> late = Mono.delay(Duration.ofSeconds(2));
        assertHangs(() ->
            StepVerifier.withVirtualTime(() -> late)
                .thenAwait(hour)
                .expectNext(0L)
                .expectComplete()
                .verify(Duration.ofMillis(200))
        );
    }

    static void assertHangs(Runnable verification) {
        String message = "it ended";
        try {
            verification.run();
        } catch (AssertionError e) {
            message = e.getMessage();
        }
        assertThat(message).startsWith("VerifySubscriber timed out on ");
    }
}
