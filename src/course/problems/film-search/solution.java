@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/search")
  Mono<String> search(
      @RequestParam String words,
      @RequestParam(defaultValue = "") String genre) {
    return cinego.get()
        .uri(uri -> {
          uri.path("/search").queryParam("q", "{words}").queryParam("size", 2);
          if (!genre.isEmpty()) uri.queryParam("genre", "{genre}");
          return uri.build(words, genre);
        })
        .retrieve()
        .toEntityList(Film.class)
        .map(page -> {
          String total = page.getHeaders().getFirst("X-Total-Count");
          var titles = page.getBody().stream().map(Film::title).toList();
          if (titles.isEmpty()) return "0 found";
          return total + " found: " + String.join(", ", titles);
        });
  }
}
