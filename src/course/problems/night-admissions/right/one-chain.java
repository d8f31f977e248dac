@RestController
class AdmissionController {
  private final WebClient cityCare;
  private final Duration limit = Duration.ofMillis(400);
  private final CircuitBreaker breaker = CircuitBreaker.of("insurance", CircuitBreakerConfig.custom()
      .slidingWindowSize(3).minimumNumberOfCalls(3).failureRateThreshold(99)
      .ignoreException(error -> error instanceof WebClientResponseException.NotFound)
      .waitDurationInOpenState(Duration.ofSeconds(10))
      .permittedNumberOfCallsInHalfOpenState(1).build());

  AdmissionController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  Mono<Insurance> insuranceOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  Mono<Admission> admit(String patient, String ward) {
    return cityCare.post().uri("/admissions")
        .bodyValue(new AdmissionRequest(patient, ward))
        .retrieve().bodyToMono(Admission.class);
  }

  @PostMapping("/admit/{id}")
  Mono<ResponseEntity<String>> admitPatient(@PathVariable int id) {
    Mono<String> payer = insuranceOf(id).map(Insurance::provider).defaultIfEmpty("the patient")
        .timeout(limit).transformDeferred(CircuitBreakerOperator.of(breaker)).onErrorReturn("unknown");

    Mono<String> admitted = patientOf(id).timeout(limit)
        .onErrorMap(WebClientResponseException.NotFound.class, error -> new NoSuchElementException())
        .zipWhen(patient -> bedsIn(patient.ward()).timeout(limit).map(Beds::free).onErrorReturn(-1))
        .filter(pair -> pair.getT2() != 0)
        .flatMap(pair -> admit(pair.getT1().name(), pair.getT1().ward()).timeout(limit)
            .map(made -> made.patient() + " is admitted to " + made.ward()
                + (pair.getT2() < 0 ? " (find a bed)" : "")));

    return admitted.zipWith(payer, (text, name) -> ResponseEntity.ok(text + ". Payer: " + name))
        .defaultIfEmpty(ResponseEntity.status(409).build())
        .onErrorReturn(NoSuchElementException.class, ResponseEntity.status(404).build())
        .onErrorReturn(ResponseEntity.status(503).build());
  }
}
