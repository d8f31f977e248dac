@RestController
class WatchController {
  private final WebClient cityCare;

  WatchController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/watch/{ward}")
  Mono<List<Integer>> watch(@PathVariable String ward) {
    return Flux.interval(Duration.ofMillis(100))
        .onBackpressureDrop()
        .concatMap(tick -> bedsIn(ward))
        .map(Beds::free)
        .take(4)
        .collectList();
  }
}
