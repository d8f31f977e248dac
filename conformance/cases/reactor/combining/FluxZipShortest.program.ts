const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "zip",
  Flux.zip(
    Flux.just("a", "b", "c"),
    Flux.interval(Duration.ofMillis(100)).doOnCancel(() => console.log("ticks cancelled")),
  ).map((t) => t.getT1() + t.getT2()),
);
