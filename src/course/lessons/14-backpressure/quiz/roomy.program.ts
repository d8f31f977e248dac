Flux.range(1, 1000)
  .onBackpressureBuffer(100, BufferOverflowStrategy.DROP_LATEST)
  .count()
  .subscribe(console.log, (error) => console.log("error"));
