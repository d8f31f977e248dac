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
  "out",
  numbers(3).concatMap((v) => at(10, v)),
);
