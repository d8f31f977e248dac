const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

const config = CircuitBreakerConfig.custom()
  .slidingWindowSize(4)
  .build();
const breaker = CircuitBreaker.of("patients", config);

Flux.just(91, 92, 93, 94, 1)
  .concatMap((id) =>
    patientOf(id)
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .map((patient) => patient.name)
      .onErrorResume((error) => Mono.just(`${error.getMessage()}`)),
  )
  .subscribe(console.log);
