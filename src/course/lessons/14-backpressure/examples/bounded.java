Mono<String> printSlip(long order) {
  return Mono.just("slip " + order)
      .delayElement(Duration.ofMillis(330));
}

Flux.interval(Duration.ofMillis(100))
    .onBackpressureBuffer(3)
    .concatMap(order -> printSlip(order))
    .subscribe(
        System.out::println,
        error -> System.out.println(error.getMessage()));
