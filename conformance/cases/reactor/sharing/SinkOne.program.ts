const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const sink = Sinks.one<string>();
watch("early", sink.asMono());
console.log("first " + sink.tryEmitValue("v1"));
console.log("second " + sink.tryEmitValue("v2"));
watch("late", sink.asMono());
