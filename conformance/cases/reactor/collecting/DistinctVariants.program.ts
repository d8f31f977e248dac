const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const list = (items: unknown[]) => "[" + items.join(", ") + "]";
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const f = Flux.just(1, 1, 2, 1, 3, 3, 2);
watch(
  "distinct",
  f
    .distinct()
    .collectList()
    .map((xs) => list(xs)),
);
watch(
  "changed",
  f
    .distinctUntilChanged()
    .collectList()
    .map((xs) => list(xs)),
);
