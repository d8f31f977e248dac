const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const ticks = Flux.interval(Duration.ofMillis(100)).take(3);
watch("a", ticks);
await Thread.sleep(150);
watch("b", ticks);
