@RestController
class CoverController {
  private final WebClient cityCare;

  CoverController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Insurance> insuranceOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);
  }

  @GetMapping("/cover/{id}")
  Mono<Insurance> cover(@PathVariable int id) {
    return insuranceOf(id).onErrorMap(
        error -> new ResponseStatusException(HttpStatus.NOT_FOUND));
  }
}
