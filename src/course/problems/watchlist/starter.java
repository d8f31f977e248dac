@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/watchlist")
  Mono<String> watchlist(@RequestParam List<String> films) {
    return Flux.fromIterable(films)
        .flatMapSequential(film -> line(film))
        .reduce((list, next) -> list + ", " + next);
  }

  private Mono<String> line(String film) {
    return cinego.get()
        .uri("/ratings/{film}", film)
        .retrieve()
        .bodyToMono(Rating.class)
        .map(rating -> film + ": " + rating.votes());
  }
}
