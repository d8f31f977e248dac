// Fails with: Give the place back
@RestController
class OrderController {
  private final RestClient tiffinBox;
  private final Semaphore places = new Semaphore(20);

  OrderController(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @PostMapping("/order/{dish}")
  String order(@PathVariable String dish) throws InterruptedException {
    if (!places.tryAcquire(5, TimeUnit.SECONDS)) throw new IllegalStateException("No place");
    Order order = tiffinBox.post().uri("/kitchen/orders")
        .body(new OrderRequest(dish, 1))
        .retrieve().body(Order.class);
    places.release();
    return "Cooking " + order.dish();
  }
}
