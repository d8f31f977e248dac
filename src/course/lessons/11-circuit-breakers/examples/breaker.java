@RestController
class DeskController {
  private final WebClient cityCare;
  private final CircuitBreaker breaker = CircuitBreaker.of("beds",
      CircuitBreakerConfig.custom().slidingWindowSize(4).build());

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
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
        .doOnError(error -> System.out.println(error.getMessage()))
        .onErrorReturn("Please phone the ward");
  }
}
