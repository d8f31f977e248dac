var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

var config = CircuitBreakerConfig.custom()
    .slidingWindowSize(4)
    .build();
var breaker = CircuitBreaker.of("patients", config);

Flux.just(91, 92, 93, 94, 1)
    .concatMap(id -> patientOf(id)
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .map(Patient::name)
        .onErrorResume(error -> Mono.just(error.getMessage())))
    .subscribe(System.out::println);
