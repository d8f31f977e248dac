@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @GetMapping("/cinema/rating/{movie}")
  Mono<Rating> rating(@PathVariable String movie) {
    return ratings.get()
        .uri("/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class);
  }
}
