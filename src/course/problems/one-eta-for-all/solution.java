@RestController
class DeliveryController {
  private final WebClient tiffinBox;
  private final Mono<Integer> minutes;

  DeliveryController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
    minutes = sharedEta();
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  Mono<Integer> sharedEta() {
    return eta().cache(
        value -> Duration.ofSeconds(5),
        error -> Duration.ZERO,
        () -> Duration.ZERO);
  }

  @GetMapping("/delivery")
  Mono<String> delivery() {
    return minutes.map(value -> "About " + value + " minutes");
  }
}
