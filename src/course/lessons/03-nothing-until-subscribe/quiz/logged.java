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
  Mono<String> title(@PathVariable String movie) {
    Mono<String> title = ratingOf(movie).map(Rating::movie);
    title.doOnNext(System.out::println);
    return title;
  }
}
