const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );
const at = <T>(ms: number, value: T) => Mono.delay(Duration.ofMillis(ms)).map((t) => value);

watch(
  "out",
  Flux.just(80, 90, 150, 10)
    .concatMap((d) => at(d, d))
    .map((d) => "after " + d)
    .timeout(Duration.ofMillis(100)),
);
