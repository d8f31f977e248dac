const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "scan",
  Flux.just(1, 2, 3).scan(10, (a, b) => a + b),
);
watch(
  "reduce",
  Flux.just(1, 2, 3).reduce((a, b) => a + b),
);
watch(
  "empty",
  Flux.empty<number>().reduce((a, b) => a + b),
);
watch(
  "seeded",
  Flux.empty<number>().reduce(0, (a, b) => a + b),
);
