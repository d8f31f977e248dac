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

    // Add the delivery time, and survive the menu's failures.
    return menu.map(dishes -> "Today: " + String.join(", ", dishes) + ".");
  }
}
