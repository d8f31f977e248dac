@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/{ward}")
  Mono<String> desk(@PathVariable String ward) {
    return Mono.just(ward)
        .flatMap(name -> cityCare.get().uri("/wards/" + name + "/beds").retrieve().bodyToMono(Beds.class))
        .map(Beds::free)
        .map(free -> String.format("%d beds free in %s", free, ward));
  }
}
