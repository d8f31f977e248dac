@RestController
class DeskController {
  private final WebClient cityCare;
  private final CircuitBreaker breaker;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
    var config = CircuitBreakerConfig.custom()
        .failureRateThreshold(50)
        .waitDurationInOpenState(Duration.ofSeconds(5))
        .build();
    breaker = CircuitBreaker.of("beds", config);
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/free")
  Mono<String> free() {
    return bedsIn("icu")
        .timeout(Duration.ofMillis(500))
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .map(beds -> beds.free() + " free")
        .onErrorReturn("Please phone the ward");
  }
}
