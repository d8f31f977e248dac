record Lunch(String dish, Integer quantity) {}

@RestController
class OrderController {
  private final WebClient tiffinBox;

  OrderController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Order> cook(String dish, int quantity) {
    return tiffinBox.post().uri("/kitchen/orders")
        .bodyValue(new OrderRequest(dish, quantity))
        .retrieve().bodyToMono(Order.class);
  }

  @PostMapping("/orders")
  Mono<String> order(@RequestBody Lunch lunch) {
    return Mono.just("We do not serve " + lunch.dish() + " yet");
  }
}
