Flux.interval(Duration.ofMillis(100))
  .filter((tick) => tick % 2 === 0)
  .map((tick) => tick * 10)
  .take(4)
  .buffer(2)
  .subscribe((pair) => console.log(`${pair[0]} and ${pair[1]}`));
