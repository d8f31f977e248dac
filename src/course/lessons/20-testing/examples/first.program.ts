const wardsWithRoom = () =>
  Flux.just(
    new Beds("icu", 2),
    new Beds("burns", 0),
    new Beds("maternity", 5),
  )
    .filter((beds) => beds.free > 0)
    .map((beds) => beds.ward);

await test("lists the wards with room", async () => {
  await StepVerifier.create(wardsWithRoom())
    .expectNext("icu", "maternity")
    .verifyComplete();
});
