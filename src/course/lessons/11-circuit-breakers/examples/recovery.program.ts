const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

const config = CircuitBreakerConfig.custom()
  .slidingWindowSize(4)
  .waitDurationInOpenState(Duration.ofSeconds(2))
  .permittedNumberOfCallsInHalfOpenState(1)
  .build();
const breaker = CircuitBreaker.of("beds", config);
breaker
  .getEventPublisher()
  .onStateTransition((event) =>
    console.log(event.getStateTransition()),
  );

Flux.interval(Duration.ofSeconds(1))
  .take(11)
  .flatMap(() =>
    bedsIn("icu")
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .map((beds) => `${beds.free} free`)
      .onErrorReturn(CallNotPermittedException, "refused")
      .onErrorReturn("failed"),
  )
  .subscribe(console.log);
