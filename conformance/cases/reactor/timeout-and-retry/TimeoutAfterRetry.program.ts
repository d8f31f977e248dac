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

failing("flaky", 80)
  .retry(5)
  .timeout(Duration.ofMillis(200))
  .subscribe(
    (v) => console.log("next " + v),
    (e) => console.log("error " + e.name),
  );
