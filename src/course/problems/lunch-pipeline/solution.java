@RestController
class Lunch {
  private final WebClient tiffinbox;
  private final KafkaTemplate<String, String> template;

  Lunch(WebClient.Builder builder, KafkaTemplate<String, String> template) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
    this.template = template;
  }

  @PostMapping("/orders/{dish}")
  Mono<String> order(@PathVariable String dish) {
    Mono<String> promise = tiffinbox.get()
        .uri("/kitchen/eta")
        .retrieve()
        .bodyToMono(Integer.class)
        .map(minutes -> dish + " in " + minutes + " minutes")
        .timeout(Duration.ofMillis(400))
        .onErrorReturn(dish + " is on its way");
    return Mono.fromFuture(() -> template.send("orders", dish, dish))
        .then(promise);
  }

  @RetryableTopic(exclude = WebClientResponseException.BadRequest.class)
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    tiffinbox.post()
        .uri("/kitchen/orders")
        .bodyValue(new OrderRequest(dish, 1))
        .retrieve()
        .toBodilessEntity()
        .timeout(Duration.ofSeconds(1))
        .block();
  }

  @DltHandler
  void refund(String dish) {
    System.out.println("refund " + dish);
  }
}
