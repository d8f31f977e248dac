const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.interval(Duration.ofMillis(30), Duration.ofMillis(100))
    .elapsed()
    .map((t) => t.getT2() + " after " + t.getT1())
    .take(Duration.ofMillis(280)),
);
