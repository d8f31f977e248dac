@RestController
class OrderController {
  private final RestClient tiffinBox;
    private final Semaphore places = new Semaphore(20, true);

  OrderController(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @PostMapping("/order/{dish}")
  String order(@PathVariable String dish) {
        places.acquireUninterruptibly();
        try {
            return "Cooking " + tiffinBox.post().uri("/kitchen/orders").body(new OrderRequest(dish, 1)).retrieve().body(Order.class).dish();
        } finally {
            places.release();
        }
  }

  @GetMapping("/menu")
  String menu() {
    return tiffinBox.get().uri("/kitchen/menu")
        .retrieve().body(String.class);
  }
}
