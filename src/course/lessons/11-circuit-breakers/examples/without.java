@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/free")
  Mono<String> free() {
    return bedsIn("icu")
        .timeout(Duration.ofMillis(500))
        .map(beds -> beds.free() + " free")
        .onErrorReturn("Please phone the ward");
  }
}
