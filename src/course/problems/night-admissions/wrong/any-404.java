// Fails with: Only the patient call's 404 is passed on
@RestController
class AdmissionController {
  private final WebClient cityCare;
    private static final Duration LIMIT = Duration.ofMillis(400);
    private final CircuitBreaker breaker = CircuitBreaker.of("insurance", CircuitBreakerConfig.custom()
        .slidingWindowSize(3).failureRateThreshold(100).waitDurationInOpenState(Duration.ofSeconds(10))
        .permittedNumberOfCallsInHalfOpenState(1).ignoreExceptions(WebClientResponseException.NotFound.class).build());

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
  Mono<String> admitPatient(@PathVariable int id) {
    Mono<String> payer = insuranceOf(id).timeout(LIMIT).transformDeferred(CircuitBreakerOperator.of(breaker))
            .map(Insurance::provider).defaultIfEmpty("the patient").onErrorReturn("unknown");
        Mono<String> admitted = patientOf(id).timeout(LIMIT)
            .flatMap(p -> bedsIn(p.ward()).timeout(LIMIT).map(b -> Optional.of(b.free())).onErrorReturn(Optional.empty())
                .flatMap(free -> {
                    if (free.isPresent() && free.get() == 0) return Mono.error(new ResponseStatusException(HttpStatus.CONFLICT));
                    return admit(p.name(), p.ward()).timeout(LIMIT)
                        
                        .thenReturn(p.name() + " is admitted to " + p.ward() + (free.isEmpty() ? " (find a bed)" : ""));
                }))
            .onErrorMap(e -> !(e instanceof ResponseStatusException), e -> new ResponseStatusException(
                e instanceof WebClientResponseException.NotFound ? HttpStatus.NOT_FOUND : HttpStatus.SERVICE_UNAVAILABLE));
        return Mono.zip(admitted, payer, (a, b) -> a + ". Payer: " + b);
  }
}
