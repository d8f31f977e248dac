const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );
const at = <T>(ms: number, value: T) => Mono.delay(Duration.ofMillis(ms)).map((t) => value);

let started = 0;
watch(
  "count",
  Flux.range(1, 600)
    .flatMap((i) => {
      started++;
      return at(100, i);
    })
    .count(),
);
console.log("started " + started);
await Thread.sleep(150);
console.log("started " + started);
