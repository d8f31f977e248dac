class ApologyTest {
  // The code under test. Leave it as it is.
  int minutes;

  @BeforeEach
  void readTheSetting() {
    minutes = WebClient.create("http://tiffinbox.test")
        .get()
        .uri("/kitchen/eta")
        .retrieve()
        .bodyToMono(Integer.class)
        .block();
  }

  Mono<String> apology() {
    return Mono.just("Sorry, we are late")
        .delayElement(Duration.ofMinutes(minutes));
  }

  @Test
  void apologisesAfter35Minutes() {
    StepVerifier.withVirtualTime(() -> apology())
        .expectSubscription()
        .expectNoEvent(Duration.ofMinutes(35))
        .expectNext("Sorry, we are late")
        .expectComplete()
        .verify(Duration.ofSeconds(1));
  }
}
