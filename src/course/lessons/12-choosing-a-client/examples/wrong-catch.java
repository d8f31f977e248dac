@RestController
class TitleController {
  private final WebClient cineGo;

  TitleController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Rating> ratingOf(String movie) {
    return cineGo.get().uri("/ratings/{movie}", movie)
        .retrieve().bodyToMono(Rating.class);
  }

  @GetMapping("/title/{movie}")
  String title(@PathVariable String movie) {
    try {
      return ratingOf(movie).map(Rating::movie).block();
    } catch (HttpClientErrorException error) {
      return "Coming soon";
    }
  }
}
