class WardsTest {
  Flux<String> wardsWithRoom() {
    return Flux.just(
            new Beds("icu", 2), new Beds("burns", 0), new Beds("maternity", 5))
        .filter(beds -> beds.free() > 0)
        .map(Beds::ward);
  }

  @Test
  void listsTheWardsWithRoom() {
    StepVerifier.create(wardsWithRoom())
        .expectNext("icu", "maternity")
        .verifyComplete();
  }
}
