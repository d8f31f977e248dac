@RestController
class OrderController {
  private final WebClient tiffinBox;

  OrderController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Customer> customerOf(int id) {
    return tiffinBox.get().uri("/users/{id}", id)
        .retrieve().bodyToMono(Customer.class);
  }

  Mono<Order> cook(String dish) {
    return tiffinBox.post().uri("/kitchen/orders")
        .bodyValue(new OrderRequest(dish, 1))
        .retrieve().bodyToMono(Order.class);
  }

  @PostMapping("/order")
  Mono<Order> order() {
    return customerOf(1)
        .then(cook("Dal Rice"))
        .doOnNext(order -> System.out.println("The order is placed"))
        .doOnCancel(() -> System.out.println("Cancelled"));
  }
}
