@RestController
class BellController {
  private final Sinks.Many<String> ready =
      Sinks.many().multicast().onBackpressureBuffer();

  @GetMapping("/bell")
  Mono<String> bell() {
    return ready.asFlux().next();
  }

  // A sink refuses two threads that emit at once, so they take turns.
  @PostMapping("/ready/{order}")
  synchronized String announce(@PathVariable String order) {
    ready.tryEmitNext(order);
    return "Announced";
  }
}
