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

let attempt = 0;
Mono.defer(() => {
  attempt++;
  return failing("try" + attempt, 10);
})
  .retryWhen(Retry.max(2))
  .subscribe(
    (v) => console.log("next " + v),
    (e) => {
      console.log(describe(e));
      console.log("cause " + describe(e.getCause()));
      console.log("exhausted " + Exceptions.isRetryExhausted(e));
      console.log("illegal state " + (e instanceof IllegalStateException));
    },
  );
