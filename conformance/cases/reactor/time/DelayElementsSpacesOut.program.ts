const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch("elements", Flux.just("a", "b", "c").delayElements(Duration.ofMillis(100)));
await Thread.sleep(400);
watch("sequence", Flux.just("a", "b", "c").delaySequence(Duration.ofMillis(100)));
