@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(WebClient.Builder builder) {
    ratings = builder.baseUrl("http://cinego.test/ratings").build();
  }

  Mono<String> scoreOf(String movie) {
    return ratings.get()
        .uri("/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class)
        .map(rating -> rating.movie() + " " + rating.stars());
  }

  @GetMapping("/cinema/compare/{a}/{b}")
  Mono<String> compare(@PathVariable String a, @PathVariable String b) {
    return Mono.zip(scoreOf(a), scoreOf(b))
        .map(pair -> pair.getT1() + " vs " + pair.getT2());
  }
}
