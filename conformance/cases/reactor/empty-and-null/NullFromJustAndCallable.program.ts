const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

try {
  Mono.just(null);
  console.log("assembled");
} catch (e) {
  console.log("thrown " + describe(e));
}
watch(
  "callable",
  Mono.fromCallable(() => null),
);
const find = (id) => (id === 1 ? "one" : null);
watch("found", Mono.justOrEmpty(find(1)));
watch("missing", Mono.justOrEmpty(find(2)));
