function printSlip(order: number) {
  return Mono.just(`slip ${order}`).delayElement(
    Duration.ofMillis(330),
  );
}

Flux.range(1, 5)
  .limitRate(1)
  .subscribe((order) => printSlip(order).subscribe(console.log));
