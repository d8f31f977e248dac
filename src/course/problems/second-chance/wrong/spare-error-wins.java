// Fails with: The spare's error must not end the race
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

    return Flux.merge(rating.onErrorComplete(), Mono.delay(Duration.ofMillis(300)).then(rating)).next().map(found -> found.votes() + " votes");
  }
}
