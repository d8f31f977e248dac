const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

const breaker = CircuitBreaker.of(
  "eta",
  CircuitBreakerConfig.custom().slidingWindowSize(2).build(),
);

Flux.range(1, 5)
  .concatMap(() =>
    eta()
      .onErrorReturn(45)
      .transformDeferred(CircuitBreakerOperator.of(breaker)),
  )
  .subscribe();
