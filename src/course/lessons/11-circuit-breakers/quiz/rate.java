var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

var breaker = CircuitBreaker.of("patients",
    CircuitBreakerConfig.custom().slidingWindowSize(4).build());

// Patient 99 is a 404.
Flux.just(99, 1, 99, 1, 1, 1)
    .concatMap(id -> patientOf(id)
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .onErrorComplete())
    .subscribe();
