var tiffinBox = WebClient.create("http://tiffinbox.test");

Mono<Integer> eta() {
  return tiffinBox.get().uri("/kitchen/eta")
      .retrieve().bodyToMono(Integer.class);
}

var breaker = CircuitBreaker.of("eta",
    CircuitBreakerConfig.custom().slidingWindowSize(2).build());

Flux.range(1, 5)
    .concatMap(n -> eta()
        .onErrorReturn(45)
        .transformDeferred(CircuitBreakerOperator.of(breaker)))
    .subscribe();
