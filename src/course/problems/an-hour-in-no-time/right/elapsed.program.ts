// The code under test. Leave it as it is.
const minutes = await WebClient.create("http://tiffinbox.test")
  .get()
  .uri("/kitchen/eta")
  .retrieve()
  .bodyToMono(Number)
  .block();

const apology = () =>
  Mono.just("Sorry, we are late").delayElement(
    Duration.ofMinutes(minutes),
  );

await test("apologises after 35 minutes", async () => {
  await StepVerifier.withVirtualTime(() =>
    apology()
      .elapsed()
      .map((pair) => pair.getT1()),
  )
    .thenAwait(Duration.ofHours(2))
    .expectNext(35 * 60_000)
    .verifyComplete();
});
