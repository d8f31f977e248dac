const reminder = () =>
  Mono.just("next dose").delayElement(Duration.ofHours(4));

await test("reminds after four hours", async () => {
  await StepVerifier.withVirtualTime(() => reminder())
    .expectSubscription()
    .expectNoEvent(Duration.ofHours(4))
    .expectNext("next dose")
    .expectComplete()
    .verify(Duration.ofSeconds(1));
});
