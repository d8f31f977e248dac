const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch(
  "out",
  Flux.just(1)
    .hide()
    .doFirst(() => console.log("first A"))
    .doOnSubscribe((s) => console.log("subscribe A"))
    .doFinally((s) => console.log("finally A"))
    .doFirst(() => console.log("first B"))
    .doOnSubscribe((s) => console.log("subscribe B"))
    .doFinally((s) => console.log("finally B")),
);
