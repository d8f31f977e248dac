var tiffinBox = WebClient.create("http://tiffinbox.test");

Mono<Integer> eta() {
  return tiffinBox.get().uri("/kitchen/eta")
      .retrieve().bodyToMono(Integer.class);
}

var breaker = CircuitBreaker.of("eta",
    CircuitBreakerConfig.custom().slidingWindowSize(2).build());

Flux.range(1, 6)
    .flatMap(n -> eta()
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .onErrorReturn(45))
    .subscribe();
