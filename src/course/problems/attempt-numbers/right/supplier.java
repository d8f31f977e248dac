@RestController
class BedsController {
  private final WebClient cityCare;

  BedsController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward, int attempt) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .header("X-Attempt", String.valueOf(attempt))
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/beds/{ward}")
  Mono<String> beds(@PathVariable String ward) {
    var attempts = new AtomicInteger();
    return Mono.fromSupplier(attempts::incrementAndGet)
        .flatMap(attempt -> bedsIn(ward, attempt))
        .retry(2)
        .map(beds -> beds.free() + " free");
  }
}
