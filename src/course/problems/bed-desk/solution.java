@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/{ward}")
  Mono<String> desk(@PathVariable String ward) {
    return cityCare.get()
        .uri("/wards/{ward}/beds", ward)
        .retrieve()
        .bodyToMono(Beds.class)
        .map(beds -> beds.free() + " beds free in " + beds.ward());
  }
}
