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

const fallback = (who) => {
  console.log("build " + who);
  return call(who, 50);
};
watch("plain", Mono.just("hit").switchIfEmpty(fallback("eager")));
watch("deferred", Mono.just("hit").switchIfEmpty(Mono.defer(() => fallback("lazy"))));
watch("miss", Mono.empty<string>().switchIfEmpty(Mono.defer(() => fallback("needed"))));
