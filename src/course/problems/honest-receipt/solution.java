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
    return Mono.fromFuture(() -> template.send("orders", customer, dish))
        .map(result -> "Receipt " + result.getRecordMetadata())
        .onErrorMap(error -> new ResponseStatusException(
            HttpStatus.SERVICE_UNAVAILABLE));
  }
}
