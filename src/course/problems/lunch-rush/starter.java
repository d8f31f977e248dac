@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @PostMapping("/lunch/bulk")
  Mono<String> bulk(@RequestParam int meals) {
    return Flux.range(1, meals)
        .flatMap(meal -> place())
        .count()
        .map(count -> count + " orders placed");
  }

  private Mono<Order> place() {
    return tiffinbox.post().uri("/kitchen/orders")
        .bodyValue(new OrderRequest("Dal Rice", 1))
        .retrieve().bodyToMono(Order.class);
  }
}
