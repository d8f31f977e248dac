@Configuration
class Topics {
  @Bean
  NewTopic orders() {
    return TopicBuilder.name("orders").partitions(3).build();
  }
}

@RestController
class OrderController {
  private final KafkaTemplate<String, String> template;

  OrderController(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/orders/{customer}/{dish}")
  Mono<String> order(
      @PathVariable String customer, @PathVariable String dish) {
    template.send("orders", customer, dish);
    return Mono.just("Receipt to follow");
  }
}
