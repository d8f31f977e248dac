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
    // Publish the order, and ask how long it will take.
    return Mono.just(dish + " is on its way");
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    // Send the order to the kitchen.
  }
}
