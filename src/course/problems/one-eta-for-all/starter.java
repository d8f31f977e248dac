@RestController
class DeliveryController {
  private final WebClient tiffinBox;

  DeliveryController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  @GetMapping("/delivery")
  Mono<String> delivery() {
    return eta().map(value -> "About " + value + " minutes");
  }
}
