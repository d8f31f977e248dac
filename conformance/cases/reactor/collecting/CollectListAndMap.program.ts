const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const list = (items: unknown[]) => "[" + items.join(", ") + "]";
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "empty",
  Flux.empty()
    .collectList()
    .map((xs) => list(xs))
    .defaultIfEmpty("no list"),
);
watch(
  "map",
  Flux.just("ant", "bee", "asp")
    .collectMap((w) => w.substring(0, 1))
    .map((m) => m.get("a") + " " + m.get("b")),
);
