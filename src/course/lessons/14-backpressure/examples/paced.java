Mono<String> printSlip(long order) {
  return Mono.just("slip " + order)
      .delayElement(Duration.ofMillis(330));
}

Flux.range(1, 3)
    .doOnNext(order -> System.out.println("took order " + order))
    .concatMap(order -> printSlip(order))
    .subscribe(System.out::println);
