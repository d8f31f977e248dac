record Lunch(
    @NotBlank String dish,
    @NotNull @Min(1) @Max(10) Integer quantity) {}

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
  Mono<ResponseEntity<Order>> order(@Valid @RequestBody Lunch lunch) {
    return cook(lunch.dish(), lunch.quantity())
        .map(order -> ResponseEntity
            .created(URI.create("/orders/" + order.id()))
            .body(order));
  }
}
