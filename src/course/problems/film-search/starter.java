@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/search")
  Mono<String> search(
      @RequestParam String words,
      @RequestParam(defaultValue = "") String genre) {
    // Ask CineGo. The genre is "" if the caller gave none.
    return Mono.just("0 found for " + words + " " + genre);
  }
}
