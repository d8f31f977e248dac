@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @GetMapping("/cinema/top")
  Mono<List<String>> top() {
    return ratings.get()
        .retrieve()
        .bodyToFlux(Rating.class)
        .take(2)
        .map(Rating::movie)
        .collectList();
  }
}
