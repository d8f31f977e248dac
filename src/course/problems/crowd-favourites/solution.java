@RestController
class FavouritesController {
  private final WebClient cineGo;

  FavouritesController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Flux<Rating> ratings() {
    return cineGo.get().uri("/ratings")
        .retrieve().bodyToFlux(Rating.class);
  }

  @GetMapping("/favourites/{least}")
  Mono<List<String>> favourites(@PathVariable int least) {
    return ratings()
        .filter(rating -> rating.votes() >= least)
        .map(Rating::movie)
        .collectList();
  }
}
