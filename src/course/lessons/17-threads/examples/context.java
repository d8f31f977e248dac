@RestController
class TraceController {
  Mono<String> describe() {
    return Mono.deferContextual(context -> Mono.just(
        "MDC: " + MDC.get("id") + ", Context: " + context.get("id")));
  }

  @GetMapping("/trace/{id}")
  Mono<String> trace(@PathVariable String id) {
    MDC.put("id", id);
    return Mono.delay(Duration.ofMillis(50))
        .then(describe())
        .contextWrite(Context.of("id", id));
  }
}
