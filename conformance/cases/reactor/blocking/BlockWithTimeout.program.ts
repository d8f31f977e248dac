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

try {
  await call("slow", 3000).block(Duration.ofMillis(500));
} catch (e) {
  console.log("caught " + describe(e));
}
