@RestController
class OrderController {
  private final RestClient tiffinBox;

  OrderController(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @PostMapping("/order/{dish}")
  String order(@PathVariable String dish) {
    Order order = tiffinBox.post().uri("/kitchen/orders")
        .body(new OrderRequest(dish, 1))
        .retrieve().body(Order.class);
    return "Cooking " + order.dish();
  }

  @GetMapping("/menu")
  String menu() {
    return tiffinBox.get().uri("/kitchen/menu")
        .retrieve().body(String.class);
  }
}
