var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

var breaker = CircuitBreaker.of("beds",
    CircuitBreakerConfig.custom().slidingWindowSize(4).build());

Flux.range(1, 6)
    .concatMap(n -> bedsIn("icu")
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .timeout(Duration.ofMillis(500))
        .onErrorComplete())
    .blockLast();
System.out.println(breaker.getState());
