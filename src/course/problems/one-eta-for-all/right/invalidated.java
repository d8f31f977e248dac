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
    return eta()
        .map(value -> Tuples.of(value, Instant.now().plusSeconds(5)))
        .cacheInvalidateIf(kept -> Instant.now().isAfter(kept.getT2()))
        .map(kept -> kept.getT1());
  }

  @GetMapping("/delivery")
  Mono<String> delivery() {
    return minutes.map(value -> "About " + value + " minutes");
  }
}
