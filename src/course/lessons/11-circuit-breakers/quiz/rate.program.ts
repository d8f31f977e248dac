const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

const breaker = CircuitBreaker.of(
  "patients",
  CircuitBreakerConfig.custom().slidingWindowSize(4).build(),
);

// Patient 99 is a 404.
Flux.just(99, 1, 99, 1, 1, 1)
  .concatMap((id) =>
    patientOf(id)
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .onErrorComplete(),
  )
  .subscribe();
