// Fails with: Unknown patients say nothing
const cityCare = WebClient.create("http://citycare.test");
const limit = Duration.ofMillis(400);

const config = CircuitBreakerConfig.custom()
  .slidingWindowSize(3)
  .failureRateThreshold(100)
  .waitDurationInOpenState(Duration.ofSeconds(10))
  .permittedNumberOfCallsInHalfOpenState(1)
  .build();
const breaker = CircuitBreaker.of("insurance", config);

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

function admit(patient: string, ward: string) {
  return cityCare
    .post()
    .uri("/admissions")
    .bodyValue({ patient, ward })
    .retrieve()
    .bodyToMono(Admission);
}

function payerOf(id: number) {
  return insuranceOf(id)
    .timeout(limit)
    .transformDeferred(CircuitBreakerOperator.of(breaker))
    .map((insurance) => insurance.provider)
    .defaultIfEmpty("the patient")
    .onErrorReturn("unknown");
}

function identify(id: number) {
  return patientOf(id)
    .timeout(limit)
    .onErrorMap(
      (error) =>
        new ResponseStatusException(
          error instanceof WebClientResponseException.NotFound
            ? HttpStatus.NOT_FOUND
            : HttpStatus.SERVICE_UNAVAILABLE,
        ),
    );
}

function placeIn(ward: string) {
  return bedsIn(ward)
    .timeout(limit)
    .onErrorComplete()
    .flatMap((beds) =>
      beds.free > 0
        ? Mono.just(ward)
        : Mono.error<string>(
            new ResponseStatusException(HttpStatus.CONFLICT),
          ),
    )
    .defaultIfEmpty(`${ward} (find a bed)`);
}

function takeIn(patient: Patient) {
  return placeIn(patient.ward).flatMap((place) =>
    admit(patient.name, patient.ward)
      .timeout(limit)
      .onErrorMap(
        () =>
          new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE),
      )
      .thenReturn(`${patient.name} is admitted to ${place}`),
  );
}

app.post("/admit/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return Mono.zip(identify(id).flatMap(takeIn), payerOf(id)).map(
    (pair) => `${pair.getT1()}. Payer: ${pair.getT2()}`,
  );
});
