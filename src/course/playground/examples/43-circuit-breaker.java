WebClient ratings = WebClient.create("http://cinego.test/ratings");

// With the defaults it would not open: they wait for 100 calls.
CircuitBreaker breaker = CircuitBreaker.of("ratings",
    CircuitBreakerConfig.custom()
        .slidingWindowSize(3)
        .waitDurationInOpenState(Duration.ofMillis(700))
        .permittedNumberOfCallsInHalfOpenState(2)
        .build());

Mono<String> votes = ratings.get()
    .uri("/silent-orbit")
    .retrieve()
    .bodyToMono(Rating.class)
    .map(rating -> rating.votes() + " votes")
    .transformDeferred(CircuitBreakerOperator.of(breaker))
    .onErrorReturn(CallNotPermittedException.class, "not asked")
    .onErrorReturn("failed");

for (int call = 0; call < 9; call++) {
    System.out.println(votes.block() + ", now " + breaker.getState());
    Thread.sleep(200);
}
