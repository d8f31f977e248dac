const hour = Duration.ofHours(1);
const reminders = () => Flux.interval(hour).take(2);

app.get("/greeting/{name}", (request) =>
  Mono.just(`Hello, ${request.pathVariable("name")}`),
);

await test("reminds each hour", async () => {
  await StepVerifier.withVirtualTime(reminders)
    .expectSubscription()
    .expectNoEvent(hour)
    .expectNext(0)
    .thenAwait(hour)
    .expectNext(1)
    .verifyComplete();
});

await test("greets by name", async () => {
  const client = WebTestClient.bindToServer().build();
  const response = await client.get().uri("/greeting/Asha").exchange();
  response.expectStatus().isOk();
  response.expectBody(String).isEqualTo("Hello, Asha");
});

// This one fails. Read why, and mend it.
await test("counts from one", async () => {
  await StepVerifier.create(Flux.range(1, 3))
    .expectNext(1, 2)
    .verifyComplete();
});
