const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const amount = (n: number) => (n === Infinity ? "unbounded" : "" + n);
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );
const at = <T>(ms: number, value: T) => Mono.delay(Duration.ofMillis(ms)).map((t) => value);
const numbers = (count: number) =>
  Flux.range(1, count)
    .hide()
    .doOnRequest((n) => console.log("request " + amount(n)))
    .hide();

watch(
  "default",
  numbers(2).flatMap((v) => at(v * 10, v)),
);
await Thread.sleep(100);
watch(
  "two",
  numbers(4).flatMap((v) => at(v * 10, v), 2),
);
