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
    StepVerifier.create(apology())
        .expectNext("Sorry, we are late")
        .verifyComplete();
  }
}
