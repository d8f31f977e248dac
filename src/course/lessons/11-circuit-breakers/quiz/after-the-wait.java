var breaker = CircuitBreaker.of("beds", CircuitBreakerConfig.custom()
    .waitDurationInOpenState(Duration.ofSeconds(5))
    .build());

breaker.transitionToOpenState();
Thread.sleep(10000);
System.out.println(breaker.getState());
