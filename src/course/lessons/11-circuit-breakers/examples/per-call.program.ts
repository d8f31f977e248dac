const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/free", () => {
  const breaker = CircuitBreaker.of(
    "beds",
    CircuitBreakerConfig.custom().slidingWindowSize(4).build(),
  );
  return bedsIn("icu")
    .transformDeferred(CircuitBreakerOperator.of(breaker))
    .map((beds) => `${beds.free} free`)
    .onErrorReturn("Please phone the ward");
});
