const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const list = (items: unknown[]) => "[" + items.join(", ") + "]";
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "exact",
  Flux.range(1, 5)
    .buffer(2)
    .map((xs) => list(xs)),
);
watch(
  "sliding",
  Flux.range(1, 4)
    .buffer(3, 1)
    .map((xs) => list(xs)),
);
