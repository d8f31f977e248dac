const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const f = Flux.interval(Duration.ofMillis(100))
  .take(3)
  .doOnSubscribe((s) => console.log("source subscribed"))
  .share();
watch("a", f);
await Thread.sleep(150);
watch("b", f);
await Thread.sleep(200);
watch("c", f);
