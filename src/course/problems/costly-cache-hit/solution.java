@RestController
class TitleController {
  private final WebClient cineGo;
  private final Map<String, String> titles = new ConcurrentHashMap<>();

  TitleController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  record Token(String token) {}

  CompletableFuture<Token> buyToken() {
    return cineGo.post().uri("/tokens")
        .retrieve().bodyToMono(Token.class)
        .toFuture();
  }

  Mono<String> fetchTitle(String movie) {
    return Mono.fromFuture(buyToken())
        .flatMap(bought -> cineGo.get().uri("/ratings/{movie}", movie)
            .header("Authorization", "Bearer " + bought.token())
            .retrieve().bodyToMono(Rating.class))
        .map(Rating::movie)
        .doOnNext(title -> titles.put(movie, title));
  }

  @GetMapping("/title/{movie}")
  Mono<String> title(@PathVariable String movie) {
    return Mono.justOrEmpty(titles.get(movie))
        .switchIfEmpty(Mono.defer(() -> fetchTitle(movie)));
  }
}
