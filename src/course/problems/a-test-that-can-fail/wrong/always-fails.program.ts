// Fails with: Your tests pass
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
  assertThat(1).isEqualTo(2);
});
