const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

let attempt = 0;
watch(
  "out",
  Mono.defer(() => {
    attempt++;
    console.log("attempt " + attempt);
    return Mono.error(
      attempt < 3 ? new IllegalStateException("busy") : new IllegalArgumentException("bad id"),
    );
  }).retryWhen(
    Retry.fixedDelay(5, Duration.ofMillis(50)).filter((e) => e instanceof IllegalStateException),
  ),
);
