@RestController
class BillingController {
  private final WebClient cityCare;

  BillingController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Insurance> insuranceOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);
  }

  @GetMapping("/policy/{id}")
  Mono<String> policy(@PathVariable int id) {
    return insuranceOf(id)
        .map(cover -> "Policy " + cover.policy())
        .defaultIfEmpty("No policy");
  }
}
