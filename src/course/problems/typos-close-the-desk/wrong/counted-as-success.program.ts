// Fails with: is counted as a success
const cityCare = WebClient.create("http://citycare.test");

const config = CircuitBreakerConfig.custom()
  .slidingWindowSize(4)
  .recordException(
    (error) => !(error instanceof WebClientResponseException.NotFound),
  )
  .build();
const breaker = CircuitBreaker.of("patients", config);

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

app.get("/name/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id)
    .timeout(Duration.ofMillis(500))
    .transformDeferred(CircuitBreakerOperator.of(breaker))
    .map((patient) => patient.name)
    .onErrorMap(
      (error) =>
        new ResponseStatusException(
          error instanceof WebClientResponseException.NotFound
            ? HttpStatus.NOT_FOUND
            : HttpStatus.SERVICE_UNAVAILABLE,
        ),
    );
});
