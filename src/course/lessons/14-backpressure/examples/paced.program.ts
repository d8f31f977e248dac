function printSlip(order: number) {
  return Mono.just(`slip ${order}`).delayElement(
    Duration.ofMillis(330),
  );
}

Flux.range(1, 3)
  .doOnNext((order) => console.log(`took order ${order}`))
  .concatMap((order) => printSlip(order))
  .subscribe(console.log);
