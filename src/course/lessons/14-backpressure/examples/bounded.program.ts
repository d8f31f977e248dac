function printSlip(order: number) {
  return Mono.just(`slip ${order}`).delayElement(
    Duration.ofMillis(330),
  );
}

Flux.interval(Duration.ofMillis(100))
  .onBackpressureBuffer(3)
  .concatMap((order) => printSlip(order))
  .subscribe(console.log, (error) => console.log(error.getMessage()));
