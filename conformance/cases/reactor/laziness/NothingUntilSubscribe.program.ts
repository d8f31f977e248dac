const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

let runs = 0;
const m = Mono.fromCallable(() => {
  runs++;
  console.log("run " + runs);
  return runs;
}).map((v) => v * 10);
console.log("assembled");
watch("a", m);
watch("b", m);
