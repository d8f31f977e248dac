const cityCare = WebClient.create("http://citycare.test");
const breaker = CircuitBreaker.of(
  "beds",
  CircuitBreakerConfig.custom().slidingWindowSize(4).build(),
);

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
    .doOnError((error) => console.log(error.getMessage()))
    .onErrorReturn("Please phone the ward"),
);
