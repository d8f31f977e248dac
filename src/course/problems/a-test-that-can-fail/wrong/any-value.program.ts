// Fails with: wait for the value
const cityCare = WebClient.create("http://citycare.test");

// The code under test. Leave it as it is.
const report = (ward: string) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds)
    .map((beds) => `${beds.free} beds free`);

await test("reports the icu", async () => {
  await StepVerifier.create(report("icu"))
    .expectNextCount(1)
    .verifyComplete();
});
