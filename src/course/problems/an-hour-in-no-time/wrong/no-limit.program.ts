// Fails with: wait for ever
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
  await StepVerifier.withVirtualTime(() => apology())
    .expectSubscription()
    .expectNoEvent(Duration.ofMinutes(35))
    .expectNext("Sorry, we are late")
    .expectComplete()
    .verify();
});
