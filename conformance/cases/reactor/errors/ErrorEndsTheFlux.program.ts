const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.range(1, 5)
    .hide()
    .doOnCancel(() => console.log("source cancelled"))
    .map((v) => {
      if (v === 3) throw new IllegalStateException("three");
      return v;
    })
    .onErrorReturn(-1),
);
