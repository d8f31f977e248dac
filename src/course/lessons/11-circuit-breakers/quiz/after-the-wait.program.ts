const breaker = CircuitBreaker.of(
  "beds",
  CircuitBreakerConfig.custom()
    .waitDurationInOpenState(Duration.ofSeconds(5))
    .build(),
);

breaker.transitionToOpenState();
await Thread.sleep(10000);
console.log(breaker.getState());
