const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.just("ant", "bee", "asp", "cow", "bat")
    .delayElements(Duration.ofMillis(10))
    .groupBy((w) => w.substring(0, 1))
    .flatMap((g) => g.index().map((t) => g.key() + t.getT1() + "=" + t.getT2())),
);
