@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/{ward}")
  Mono<String> desk(@PathVariable String ward) {
    // Ask the ward service, and turn its answer into the sentence.
    return Mono.just("No news from " + ward);
  }
}
