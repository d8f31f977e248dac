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

await Flux.range(1, 6)
  .concatMap(() =>
    bedsIn("icu")
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .timeout(Duration.ofMillis(500))
      .onErrorComplete(),
  )
  .blockLast();
console.log(breaker.getState());
