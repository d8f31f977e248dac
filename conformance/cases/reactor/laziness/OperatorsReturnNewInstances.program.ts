const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const f = Flux.just("a", "b");
f.map((v) => v.toUpperCase());
watch("original", f);
watch(
  "mapped",
  f.map((v) => v.toUpperCase()),
);
