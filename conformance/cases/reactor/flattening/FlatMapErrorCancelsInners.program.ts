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
const failing = (id: string, ms: number) =>
  inFlight(id, ms).flatMap((t) => Mono.error<string>(new IllegalStateException(id + " failed")));

watch(
  "out",
  Flux.just(1, 2, 3).flatMap((i) => (i === 2 ? failing("c2", 150) : call("c" + i, i * 100))),
);
