@RestController
class BellController {
  private final Sinks.Many<String> ready = Sinks.many().multicast().onBackpressureBuffer(256, false);

  @GetMapping("/bell")
  Mono<String> bell() {
    return ready.asFlux().next();
  }

  @PostMapping("/ready/{order}")
  synchronized String announce(@PathVariable String order) {
    if (ready.currentSubscriberCount() == 0) return "Nobody is listening";
    ready.tryEmitNext(order);
    return "Announced";
  }
}
