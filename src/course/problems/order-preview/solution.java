@RestController
class OrderController {
  private final WebClient kitchen;

  OrderController(WebClient.Builder builder) {
    kitchen = builder.baseUrl("http://tiffinbox.test/kitchen").build();
  }

  @GetMapping("/order/preview")
  Mono<String> preview() {
    Mono<List<String>> menu = kitchen.get().uri("/menu").retrieve()
        .bodyToMono(new ParameterizedTypeReference<List<String>>() {});
    Mono<Integer> eta = kitchen.get().uri("/eta").retrieve()
        .bodyToMono(Integer.class);

    Retry twice = Retry.fixedDelay(2, Duration.ofMillis(200));
    return Mono.zip(menu.retryWhen(twice), eta)
        .map(pair -> "Today: " + String.join(", ", pair.getT1())
            + ". Delivery in " + pair.getT2() + " minutes.");
  }
}
