@RestController
class LookupController {
  private final WebClient cityCare;
  private final CircuitBreaker breaker;

  LookupController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
    var config = CircuitBreakerConfig.custom()
        .slidingWindowSize(4)
        .build();
    breaker = CircuitBreaker.of("patients", config);
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  @GetMapping("/name/{id}")
  Mono<String> name(@PathVariable int id) {
    return patientOf(id)
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .timeout(Duration.ofMillis(500))
        .map(Patient::name)
        .onErrorMap(error -> new ResponseStatusException(
            error instanceof WebClientResponseException.NotFound
                ? HttpStatus.NOT_FOUND
                : HttpStatus.SERVICE_UNAVAILABLE));
  }
}
