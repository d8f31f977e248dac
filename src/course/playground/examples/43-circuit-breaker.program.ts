const ratings = WebClient.create("http://cinego.test/ratings");

// With the defaults it would not open: they wait for 100 calls.
const breaker = CircuitBreaker.of(
  "ratings",
  CircuitBreakerConfig.custom()
    .slidingWindowSize(3)
    .waitDurationInOpenState(Duration.ofMillis(700))
    .permittedNumberOfCallsInHalfOpenState(2)
    .build(),
);

const votes = ratings
  .get()
  .uri("/silent-orbit")
  .retrieve()
  .bodyToMono(Rating)
  .map((rating) => `${rating.votes} votes`)
  .transformDeferred(CircuitBreakerOperator.of(breaker))
  .onErrorReturn(CallNotPermittedException, "not asked")
  .onErrorReturn("failed");

for (let call = 0; call < 9; call++) {
  console.log(`${await votes.block()}, now ${breaker.getState()}`);
  await Thread.sleep(200);
}
