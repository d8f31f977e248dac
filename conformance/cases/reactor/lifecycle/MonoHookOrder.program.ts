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
  at(10, "v")
    .hide()
    .doOnNext((v) => console.log("doOnNext " + v))
    .doOnSuccess((v) => console.log("success " + v))
    .doOnTerminate(() => console.log("terminate"))
    .doFinally((s) => console.log("finally " + s)),
);
