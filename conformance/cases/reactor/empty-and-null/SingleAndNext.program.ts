const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch("empty", Flux.empty().hide().single());
watch("many", Flux.just(1, 2).single());
watch("one", Flux.just(1).hide().single());
watch("mono", Mono.empty().hide().single());
watch(
  "next",
  Flux.just(7, 8)
    .hide()
    .doOnCancel(() => console.log("cancelled"))
    .next(),
);
