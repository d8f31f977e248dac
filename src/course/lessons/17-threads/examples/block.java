@RestController
class WardController {
  private final WebClient cityCare;

  WardController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/free")
  String free() {
    Beds beds = bedsIn("icu").block();
    return beds.free() + " free";
  }
}
