const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const list = (items: unknown[]) => "[" + items.join(", ") + "]";
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );
const at = <T>(ms: number, value: T) => Mono.delay(Duration.ofMillis(ms)).map((t) => value);

watch(
  "out",
  Flux.merge(at(50, 1), at(60, 2), at(70, 3), at(120, 4), at(180, 5), at(400, 6))
    .bufferTimeout(3, Duration.ofMillis(100))
    .map((xs) => list(xs)),
);
