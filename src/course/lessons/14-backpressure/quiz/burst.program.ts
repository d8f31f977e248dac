Flux.range(1, 5)
  .onBackpressureLatest()
  .concatMap((price) =>
    Mono.just(price).delayElement(Duration.ofMillis(100)),
  )
  .subscribe(console.log);
