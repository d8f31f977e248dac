const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

Flux.just(1, 2, 3)
  .hide()
  .map((v) => (v === 2 ? null : "v" + v))
  .subscribe(
    (v) => console.log("next " + v),
    (e) => console.log("error " + e.name + " " + e.getMessage().endsWith("returned a null value.")),
  );
watch(
  "mapNotNull",
  Flux.just(1, 2, 3).mapNotNull((v) => (v === 2 ? null : "v" + v)),
);
