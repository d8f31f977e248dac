@RestController
class AdmissionController {
  private final WebClient cityCare;
  private final Duration limit = Duration.ofMillis(400);
  private final CircuitBreaker breaker;

  AdmissionController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
    var config = CircuitBreakerConfig.custom()
        .slidingWindowSize(3)
        .failureRateThreshold(100)
        .ignoreExceptions(WebClientResponseException.NotFound.class)
        .waitDurationInOpenState(Duration.ofSeconds(10))
        .permittedNumberOfCallsInHalfOpenState(1)
        .build();
    breaker = CircuitBreaker.of("insurance", config);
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

  Mono<String> payerOf(int id) {
    return insuranceOf(id)
        .timeout(limit)
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .map(Insurance::provider)
        .defaultIfEmpty("the patient")
        .onErrorReturn("unknown");
  }

  Mono<Patient> identify(int id) {
    return patientOf(id).timeout(limit)
        .onErrorMap(error -> new ResponseStatusException(
            error instanceof WebClientResponseException.NotFound
                ? HttpStatus.NOT_FOUND
                : HttpStatus.SERVICE_UNAVAILABLE));
  }

  Mono<String> placeIn(String ward) {
    return bedsIn(ward).timeout(limit)
        .onErrorComplete()
        .flatMap(beds -> beds.free() > 0
            ? Mono.just(ward)
            : Mono.<String>error(new ResponseStatusException(HttpStatus.CONFLICT)))
        .defaultIfEmpty(ward + " (find a bed)");
  }

  Mono<String> takeIn(Patient patient) {
    return placeIn(patient.ward()).flatMap(place ->
        admit(patient.name(), patient.ward()).timeout(limit)
            .onErrorMap(error -> new ResponseStatusException(
                HttpStatus.SERVICE_UNAVAILABLE))
            .thenReturn(patient.name() + " is admitted to " + place));
  }

  @PostMapping("/admit/{id}")
  Mono<String> admitPatient(@PathVariable int id) {
    return Mono.zip(identify(id).flatMap(this::takeIn), payerOf(id))
        .map(pair -> pair.getT1() + ". Payer: " + pair.getT2());
  }
}
