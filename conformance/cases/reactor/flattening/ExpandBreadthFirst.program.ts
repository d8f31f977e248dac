const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const list = (items: unknown[]) => "[" + items.join(", ") + "]";
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const children = (n) => (n < 4 ? Flux.just(n * 2, n * 2 + 1) : Flux.empty<number>());
watch(
  "expand",
  Mono.just(1)
    .expand((n) => children(n))
    .collectList()
    .map((xs) => list(xs)),
);
watch(
  "deep",
  Mono.just(1)
    .expandDeep((n) => children(n))
    .collectList()
    .map((xs) => list(xs)),
);
