@RestController
class BedsController {
  private final WebClient cityCare;

  BedsController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/beds/{ward}")
  Mono<String> beds(@PathVariable String ward) {
    return bedsIn(ward)
        .retry(2)
        .map(beds -> beds.free() + " free");
  }
}
