@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/votes/{movie}")
  Mono<String> votes(@PathVariable String movie) {
    Mono<Rating> rating = cinego.get()
        .uri("/ratings/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class);

    Mono<Rating> spare = rating.delaySubscription(Duration.ofMillis(300));
    return Mono.firstWithValue(rating, spare)
        .map(found -> found.votes() + " votes");
  }
}
