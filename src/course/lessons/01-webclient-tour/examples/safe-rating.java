@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @GetMapping("/cinema/safe-rating/{movie}")
  Mono<String> safeRating(@PathVariable String movie) {
    return ratings.get()
        .uri("/{movie}", movie)
        .retrieve()
        .onStatus(HttpStatusCode::is4xxClientError, response ->
            Mono.error(new IllegalArgumentException("No such film")))
        .bodyToMono(Rating.class)
        .timeout(Duration.ofSeconds(1))
        .map(r -> r.movie() + " has " + r.stars() + " stars")
        .onErrorReturn("Rating not available right now");
  }
}
