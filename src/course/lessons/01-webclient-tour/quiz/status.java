@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @GetMapping("/cinema/votes/{movie}")
  Mono<Integer> votes(@PathVariable String movie) {
    return ratings.get()
        .uri("/{movie}", movie)
        .retrieve()
        .onStatus(HttpStatusCode::is4xxClientError, response ->
            Mono.error(new IllegalArgumentException("No such film")))
        .bodyToMono(Rating.class)
        .map(Rating::votes);
  }
}
