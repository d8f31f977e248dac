const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

const breaker = CircuitBreaker.of(
  "beds",
  CircuitBreakerConfig.custom().slidingWindowSize(4).build(),
);

bedsIn("icu")
  .timeout(Duration.ofMillis(500))
  .transformDeferred(CircuitBreakerOperator.of(breaker))
  .retryWhen(
    Retry.fixedDelay(9, Duration.ofMillis(100)).filter(
      (error) => !(error instanceof CallNotPermittedException),
    ),
  )
  .map((beds) => `${beds.free} free`)
  .onErrorReturn("Please phone the ward")
  .subscribe(console.log);
