@RestController
class BellController {
  private final Sinks.Many<String> ready =
      Sinks.many().multicast().directBestEffort();

  @GetMapping("/bell")
  Mono<String> bell() {
    return ready.asFlux().next();
  }

  // A sink refuses two threads that emit at once, so they take turns.
  @PostMapping("/ready/{order}")
  synchronized String announce(@PathVariable String order) {
    Sinks.EmitResult result = ready.tryEmitNext(order);
    return result.isSuccess() ? "Announced" : "Nobody is listening";
  }
}
