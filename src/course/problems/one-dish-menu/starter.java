@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping("/menu/board")
  Mono<String> board() {
    return tiffinbox.get()
        .uri("/kitchen/menu")
        .retrieve()
        .bodyToFlux(String.class)
        .index((place, dish) -> (place + 1) + ". " + dish)
        .reduce((board, line) -> board + " | " + line)
        .defaultIfEmpty("Closed today");
  }
}
