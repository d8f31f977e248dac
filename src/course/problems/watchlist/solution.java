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
        .reduce((list, next) -> list + ", " + next)
        .defaultIfEmpty("Nothing to watch");
  }

  private Mono<String> line(String film) {
    return cinego.get()
        .uri("/ratings/{film}", film)
        .retrieve()
        .bodyToMono(Rating.class)
        .map(rating -> film + ": " + rating.votes())
        .onErrorResume(error -> instead(film, error));
  }

  private Mono<String> instead(String film, Throwable error) {
    int status = error instanceof WebClientResponseException reply
        ? reply.getStatusCode().value()
        : 0;
    return switch (status) {
      case 404 -> Mono.empty();
      case 401, 403 -> Mono.error(
          new ResponseStatusException(HttpStatus.BAD_GATEWAY, null, error));
      default -> Mono.just(film + ": ?");
    };
  }
}
