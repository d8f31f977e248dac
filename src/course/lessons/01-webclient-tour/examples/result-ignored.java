@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @GetMapping("/cinema/rating/{movie}")
  Mono<Rating> rating(@PathVariable String movie) {
    Mono<Rating> rating = ratings.get()
        .uri("/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class);

    rating.timeout(Duration.ofSeconds(1));
    return rating;
  }
}
