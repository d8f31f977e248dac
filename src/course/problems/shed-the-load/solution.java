@RestController
class BedController {
  private final WebClient cityCare;
  private final AtomicInteger underWay = new AtomicInteger();

  BedController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  Mono<Beds> bedsIfRoom(String ward) {
    return Mono.defer(() -> {
      int before = underWay.getAndUpdate(n -> Math.min(n + 1, 10));
      if (before == 10) {
        return Mono.error(
            new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE));
      }
      return bedsIn(ward).doFinally(signal -> underWay.decrementAndGet());
    });
  }

  @GetMapping("/free/{ward}")
  Mono<String> free(@PathVariable String ward) {
    return bedsIfRoom(ward).map(beds -> beds.free() + " free");
  }
}
