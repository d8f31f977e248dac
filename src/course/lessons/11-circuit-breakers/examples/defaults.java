var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

var breaker = CircuitBreaker.ofDefaults("beds");

Flux.range(1, 20)
    .concatMap(n -> bedsIn("icu")
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .onErrorComplete())
    .blockLast();
System.out.println(breaker.getState());
