const cityCare = WebClient.create("http://citycare.test");

await test("an unknown patient is an error", async () => {
  const patient = cityCare
    .get()
    .uri("/patients/99")
    .retrieve()
    .bodyToMono(Patient);

  await StepVerifier.create(patient)
    .expectError(WebClientResponseException.NotFound)
    .verify(Duration.ofSeconds(1));
});
