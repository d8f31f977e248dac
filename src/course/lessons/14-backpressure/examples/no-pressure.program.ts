function printSlip(order: number) {
  return Mono.just(`slip ${order}`).delayElement(
    Duration.ofMillis(330),
  );
}

Flux.interval(Duration.ofMillis(100))
  .take(8)
  .onBackpressureLatest()
  .flatMap((order) => printSlip(order))
  .subscribe(console.log);
