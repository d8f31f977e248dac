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
  "ok",
  Mono.empty().doFinally((s) => console.log("finally " + s + " " + (s === SignalType.ON_COMPLETE))),
);
watch(
  "bad",
  Mono.error(new IllegalStateException("x")).doFinally((s) =>
    console.log("finally " + s + " " + (s === SignalType.ON_ERROR)),
  ),
);
const d = call("slow", 500)
  .doFinally((s) => console.log("finally " + s + " " + (s === SignalType.CANCEL)))
  .subscribe();
await Thread.sleep(100);
d.dispose();
console.log("disposed " + d.isDisposed());
