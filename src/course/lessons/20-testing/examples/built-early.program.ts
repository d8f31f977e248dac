const reminder = () =>
  Mono.just("next dose").delayElement(Duration.ofHours(4));

await test("reminds after four hours", async () => {
  const built = reminder();
  await StepVerifier.withVirtualTime(() => built)
    .expectSubscription()
    .expectNoEvent(Duration.ofHours(4))
    .expectNext("next dose")
    .expectComplete()
    .verify(Duration.ofSeconds(1));
});
