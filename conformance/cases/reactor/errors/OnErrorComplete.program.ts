const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const f = Flux.concat(Flux.just(1), Flux.error<number>(new IllegalStateException("boom")));
watch("all", f.onErrorComplete());
watch("other", f.onErrorComplete(IllegalArgumentException));
