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
const nothing = (id: string, ms: number) => inFlight(id, ms).flatMap((t) => Mono.empty<string>());

const first = await call("a", 100).block();
console.log("got " + first);
const second = await nothing("b", 50).block();
console.log("got " + second);
