var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

var config = CircuitBreakerConfig.custom()
    .slidingWindowSize(4)
    .waitDurationInOpenState(Duration.ofSeconds(2))
    .permittedNumberOfCallsInHalfOpenState(1)
    .build();
var breaker = CircuitBreaker.of("beds", config);
breaker.getEventPublisher().onStateTransition(
    event -> System.out.println(event.getStateTransition()));

Flux.interval(Duration.ofSeconds(1)).take(11)
    .flatMap(tick -> bedsIn("icu")
        .transformDeferred(CircuitBreakerOperator.of(breaker))
        .map(beds -> beds.free() + " free")
        .onErrorReturn(CallNotPermittedException.class, "refused")
        .onErrorReturn("failed"))
    .subscribe(System.out::println);
