const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

let counter = 0;
const load = (who) => {
  counter++;
  console.log("load for " + who);
  return counter;
};
const eager = Mono.just(load("just"));
const deferred = Mono.defer(() => Mono.just(load("defer")));
const callable = Mono.fromCallable(() => load("callable"));
console.log("assembled");
watch("just", eager);
watch("just", eager);
watch("defer", deferred);
watch("defer", deferred);
watch("callable", callable);
