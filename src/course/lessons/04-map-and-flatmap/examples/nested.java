@RestController
class BoardController {
  private final WebClient cityCare;

  BoardController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/board")
  Mono<List<Mono<Beds>>> board() {
    return Flux.just("icu", "general")
        .map(ward -> bedsIn(ward))
        .collectList();
  }
}
