const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );
const inFlight = (id: string, ms: number) =>
  Mono.defer(() => {
    let done = false;
    console.log("start " + id);
    return Mono.delay(Duration.ofMillis(ms))
      .doOnNext((t) => {
        done = true;
      })
      .doOnCancel(() => {
        if (!done) console.log("cancel " + id);
      });
  });
const call = (id: string, ms: number) => inFlight(id, ms).map((t) => id);

watch(
  "out",
  Flux.just(200, 100, 300).flatMapSequential((d) => call("c" + d, d)),
);
