// Fails with: remember exactly 10
const cityCare = WebClient.create("http://citycare.test");

const config = CircuitBreakerConfig.custom()
  .slidingWindowSize(5)
  .minimumNumberOfCalls(5)
  .failureRateThreshold(50)
  .waitDurationInOpenState(Duration.ofSeconds(5))
  .permittedNumberOfCallsInHalfOpenState(2)
  .build();
const breaker = CircuitBreaker.of("beds", config);

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/free", () =>
  bedsIn("icu")
    .timeout(Duration.ofMillis(500))
    .transformDeferred(CircuitBreakerOperator.of(breaker))
    .map((beds) => `${beds.free} free`)
    .onErrorReturn("Please phone the ward"),
);
