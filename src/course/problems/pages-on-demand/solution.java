@RestController
class FestivalController {
  private final WebClient cineGo;

  FestivalController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<List<Film>> pageOf(String word, int page) {
    return cineGo.get()
        .uri("/search?q={word}&page={page}&size=50", word, page)
        .retrieve().bodyToFlux(Film.class)
        .collectList();
  }

  Flux<Film> search(String word) {
    return Flux.range(0, 100)
        .concatMap(page -> pageOf(word, page))
        .takeWhile(films -> !films.isEmpty())
        .flatMapIterable(films -> films);
  }

  @GetMapping("/festival/{word}/{year}/{count}")
  Mono<List<Integer>> festival(@PathVariable String word,
      @PathVariable int year, @PathVariable int count) {
    return search(word)
        .filter(film -> film.year() == year)
        .take(count)
        .map(Film::id)
        .collectList();
  }
}
