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

Flux.range(1, 6)
  .flatMap(() =>
    eta()
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .onErrorReturn(45),
  )
  .subscribe();
