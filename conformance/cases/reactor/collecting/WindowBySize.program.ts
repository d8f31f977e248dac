const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const list = (items: unknown[]) => "[" + items.join(", ") + "]";
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.range(1, 4)
    .hide()
    .window(2)
    .flatMap((w) => w.collectList())
    .map((xs) => list(xs)),
);
