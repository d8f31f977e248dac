@RestController
class CinemaController {
  private final WebClient ratings;

  CinemaController(
      WebClient.Builder builder,
      @Value("${ratings.url}") String url) {
    ratings = builder.baseUrl(url).build();
  }

  @GetMapping("/cinema/votes/{movie}")
  Mono<String> votes(@PathVariable String movie) {
    return ratings.get()
        .uri("/{movie}", movie)
        .retrieve()
        .onStatus(s -> s.value() == 404, response -> Mono.error(
            new ResponseStatusException(HttpStatus.NOT_FOUND)))
        .bodyToMono(Rating.class)
        .timeout(Duration.ofSeconds(1))
        .map(rating -> rating.votes() + " votes");
  }
}
