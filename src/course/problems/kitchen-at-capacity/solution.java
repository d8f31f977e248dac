@RestController
class OrderController {
  private final RestClient tiffinBox;
  private final RestClient orders;

  OrderController(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
    var pool = ConnectionProvider.builder("orders")
        .maxConnections(20)
        .pendingAcquireMaxCount(60)
        .build();
    var factory =
        new ReactorClientHttpRequestFactory(HttpClient.create(pool));
    orders = tiffinBox.mutate().requestFactory(factory).build();
  }

  @PostMapping("/order/{dish}")
  String order(@PathVariable String dish) {
    Order order = orders.post().uri("/kitchen/orders")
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
