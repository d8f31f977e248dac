Mono<String> printSlip(long order) {
  return Mono.just("slip " + order)
      .delayElement(Duration.ofMillis(330));
}

Flux.interval(Duration.ofMillis(100))
    .take(8)
    .onBackpressureLatest()
    .concatMap(order -> printSlip(order))
    .subscribe(System.out::println);
