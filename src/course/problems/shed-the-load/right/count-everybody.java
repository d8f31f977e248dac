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

  @GetMapping("/free/{ward}")
  Mono<ResponseEntity<String>> free(@PathVariable String ward) {
    return Mono.using(
        underWay::incrementAndGet,
        place -> place > 10
            ? Mono.just(ResponseEntity.status(503).body("Busy"))
            : bedsIn(ward).map(beds -> ResponseEntity.ok(beds.free() + " free")),
        place -> underWay.decrementAndGet());
  }
}
