@RestController
class WatchlistController {
  private final WebClient cineGo;

  WatchlistController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Rating> ratingOf(String movie) {
    return cineGo.get().uri("/ratings/{movie}", movie)
        .retrieve().bodyToMono(Rating.class);
  }

  @GetMapping("/watchlist/{films}")
  Mono<List<String>> watchlist(@PathVariable List<String> films) {
    return Flux.fromIterable(films)
        .flatMap(film -> ratingOf(film))
        .map(Rating::movie)
        .collectList();
  }
}
