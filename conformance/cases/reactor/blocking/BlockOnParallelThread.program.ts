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
  Mono.delay(Duration.ofMillis(10)).map((t) => at(50, "inner").block()),
);
