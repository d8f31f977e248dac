await test("gives a pulse on demand", async () => {
  await StepVerifier.create(Flux.just(72).repeat(), 1)
    .expectNext(72)
    .thenRequest(2)
    .expectNextCount(2)
    .thenCancel()
    .verify();
});
