const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const amount = (n: number) => (n === Infinity ? "unbounded" : "" + n);
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.just(1, 2)
    .hide()
    .doFirst(() => console.log("first"))
    .doOnSubscribe((s) => console.log("subscribe"))
    .doOnRequest((n) => console.log("request " + amount(n)))
    .doOnNext((v) => console.log("doOnNext " + v))
    .doOnComplete(() => console.log("doOnComplete"))
    .doOnTerminate(() => console.log("terminate"))
    .doAfterTerminate(() => console.log("afterTerminate"))
    .doFinally((s) => console.log("finally " + s)),
);
