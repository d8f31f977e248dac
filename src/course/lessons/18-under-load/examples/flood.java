@RestController
class OrderController {
  private final RestClient tiffinBox;

  OrderController(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @PostMapping("/order")
  Order order() {
    return tiffinBox.post().uri("/kitchen/orders")
        .body(new OrderRequest("Dal Rice", 1))
        .retrieve().body(Order.class);
  }
}
