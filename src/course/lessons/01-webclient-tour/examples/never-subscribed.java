@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @PostMapping("/cinema/review/{movie}")
  Mono<String> review(@PathVariable String movie) {
    ratings.post()
        .uri("/{movie}/reviews", movie)
        .bodyValue(new Review("asha", 5))
        .retrieve()
        .toBodilessEntity();

    return Mono.just("Review saved");
  }
}
