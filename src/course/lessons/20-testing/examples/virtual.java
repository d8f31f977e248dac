class ReminderTest {
  Mono<String> reminder() {
    return Mono.just("next dose").delayElement(Duration.ofHours(4));
  }

  @Test
  void remindsAfterFourHours() {
    StepVerifier.withVirtualTime(() -> reminder())
        .expectSubscription()
        .expectNoEvent(Duration.ofHours(4))
        .expectNext("next dose")
        .expectComplete()
        .verify(Duration.ofSeconds(1));
  }
}
