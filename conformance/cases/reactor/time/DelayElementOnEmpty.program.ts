const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const watch = (label: string, source: Mono<unknown> | Flux<unknown>) =>
  source.subscribe(
    (v: unknown) => console.log(label + " next " + v),
    (e: Throwable) => console.log(label + " error " + describe(e)),
    () => console.log(label + " complete"),
  );

watch("value", Mono.just("v").delayElement(Duration.ofMillis(100)));
watch("empty", Mono.empty().delayElement(Duration.ofMillis(100)));
watch("error", Mono.error(new IllegalStateException("x")).delayElement(Duration.ofMillis(100)));
watch("subscription", Mono.empty().delaySubscription(Duration.ofMillis(150)));
