const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const bad = Mono.error<string>(new IllegalArgumentException("bad id"));
watch("same", bad.onErrorReturn(IllegalArgumentException, "x"));
watch("parent", bad.onErrorReturn(RuntimeException, "y"));
watch("other", bad.onErrorReturn(IllegalStateException, "z"));
