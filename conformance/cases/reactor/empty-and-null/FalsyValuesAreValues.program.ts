const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch("zero", Mono.just(0).defaultIfEmpty(9));
watch(
  "text",
  Mono.justOrEmpty("")
    .map((v) => "<" + v + ">")
    .switchIfEmpty(Mono.just("none")),
);
watch(
  "flag",
  Mono.fromCallable(() => false).zipWith(Mono.just(0), (a, b) => a + "/" + b),
);
