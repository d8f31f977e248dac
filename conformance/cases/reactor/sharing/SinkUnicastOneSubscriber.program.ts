const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const sink = Sinks.many().unicast().onBackpressureBuffer<string>();
sink.tryEmitNext("x");
watch("a", sink.asFlux());
watch("b", sink.asFlux());
sink.tryEmitNext("y");
sink.tryEmitComplete();
