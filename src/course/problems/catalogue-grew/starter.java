@RestController
class CinemaController {
  private final WebClient cinego = WebClient.create("http://cinego.test");

  @GetMapping("/cinema/since/{year}")
  Mono<String> since(@PathVariable int year) {
    return cinego.get()
        .uri("/catalogue")
        .retrieve()
        .bodyToMono(new ParameterizedTypeReference<List<Film>>() {})
        .map(films -> films.stream().filter(film -> film.year() >= year).count())
        .map(count -> count + " films");
  }
}
