const describe = (e: Throwable) => e.name + ": " + e.getMessage();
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

try {
  await failing("a", 50).block();
} catch (e) {
  console.log("caught " + describe(e));
}
try {
  await call("b", 500).timeout(Duration.ofMillis(100)).block();
} catch (e) {
  console.log("caught " + describe(e));
  console.log("unwrapped " + e.getCause().name);
}
