@RestController
class TitleController {
  private final WebClient cineGo;
  private final Map<String, String> titles = new ConcurrentHashMap<>();

  TitleController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  record Token(String token) {}

  String buyToken() {
    Token bought = cineGo.post().uri("/tokens")
        .retrieve().bodyToMono(Token.class).block();
    return bought.token();
  }

  Mono<String> fetchTitle(String movie) {
    String token = buyToken();
    return cineGo.get().uri("/ratings/{movie}", movie)
        .header("Authorization", "Bearer " + token)
        .retrieve().bodyToMono(Rating.class)
        .map(Rating::movie)
        .doOnNext(title -> titles.put(movie, title));
  }

  @GetMapping("/title/{movie}")
  Mono<String> title(@PathVariable String movie) {
    return Mono.justOrEmpty(titles.get(movie))
        .switchIfEmpty(fetchTitle(movie));
  }
}
