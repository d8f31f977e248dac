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

    return eta
        .zipWith(
            menu.retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200))),
            (minutes, dishes) ->
                "Today: %s. Delivery in %d minutes.".formatted(String.join(", ", dishes), minutes))
        .onErrorReturn("The kitchen is closed.");
  }
}
