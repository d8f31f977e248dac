Flux.interval(Duration.ofMillis(100))
  .concatMap((tick) =>
    Mono.just(tick).delayElement(Duration.ofMillis(250)),
  )
  .onBackpressureDrop()
  .take(2)
  .subscribe(console.log, (error) => console.log("error"));
