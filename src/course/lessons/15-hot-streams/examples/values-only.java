@RestController
class EtaController {
  private final WebClient tiffinBox;
  private final Mono<Integer> cached;

  EtaController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
    cached = eta().cache(
        value -> Duration.ofMinutes(1),
        error -> Duration.ZERO,
        () -> Duration.ZERO);
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  @GetMapping("/eta")
  Mono<Integer> minutes() {
    return cached;
  }
}
