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
    // Keep the films with at least `least` votes, and list their titles.
    return Mono.just(List.of("Soon: " + least));
  }
}
