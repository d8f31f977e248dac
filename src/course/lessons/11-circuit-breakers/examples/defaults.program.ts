const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

const breaker = CircuitBreaker.ofDefaults("beds");

await Flux.range(1, 20)
  .concatMap(() =>
    bedsIn("icu")
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .onErrorComplete(),
  )
  .blockLast();
console.log(breaker.getState());
