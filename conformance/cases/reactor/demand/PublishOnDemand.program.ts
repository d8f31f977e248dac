const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const amount = (n: number) => (n === Infinity ? "unbounded" : "" + n);
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );
const numbers = (count: number) =>
  Flux.range(1, count)
    .hide()
    .doOnRequest((n) => console.log("request " + amount(n)))
    .hide();

watch("count", numbers(500).publishOn(Schedulers.parallel()).hide().count());
