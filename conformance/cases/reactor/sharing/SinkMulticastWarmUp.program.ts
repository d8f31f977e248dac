const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

const sink = Sinks.many().multicast().onBackpressureBuffer<number>();
console.log("emit " + sink.tryEmitNext(1));
watch("a", sink.asFlux());
sink.tryEmitNext(2);
watch("b", sink.asFlux());
sink.tryEmitNext(3);
console.log("complete " + sink.tryEmitComplete());
console.log("emit " + sink.tryEmitNext(4));
