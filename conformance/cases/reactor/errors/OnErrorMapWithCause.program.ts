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
const failing = (id: string, ms: number) =>
  inFlight(id, ms).flatMap((t) => Mono.error<string>(new IllegalStateException(id + " failed")));

failing("db", 20)
  .onErrorMap(IllegalArgumentException, (e) => new RuntimeException("wrong"))
  .onErrorMap(IllegalStateException, (e) => new RuntimeException("lookup failed", e))
  .subscribe(
    (v) => console.log("next " + v),
    (e) => console.log(describe(e) + " / " + describe(e.getCause())),
  );
