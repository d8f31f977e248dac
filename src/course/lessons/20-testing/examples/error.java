class PatientsTest {
  final WebClient cityCare = WebClient.create("http://citycare.test");

  @Test
  void anUnknownPatientIsAnError() {
    Mono<Patient> patient = cityCare.get()
        .uri("/patients/99")
        .retrieve()
        .bodyToMono(Patient.class);

    StepVerifier.create(patient)
        .expectError(WebClientResponseException.NotFound.class)
        .verify(Duration.ofSeconds(1));
  }
}
