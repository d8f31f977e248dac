const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.interval(Duration.ofMillis(100))
    .doOnCancel(() => console.log("cancel above"))
    .doFinally((s) => console.log("above " + s))
    .take(2)
    .doFinally((s) => console.log("below " + s)),
);
