@Configuration
class Office {
  @Bean
  NewTopic orders() {
    return TopicBuilder.name("orders").partitions(2).build();
  }

  @KafkaListener(topics = "orders", groupId = "tiffinbox")
  void bill(String dish) {
    System.out.println("billed " + dish);
  }

  @KafkaListener(topics = "orders", groupId = "tiffinbox")
  void audit(String dish) {
    System.out.println("audited " + dish);
  }
}

// The shop. Leave it as it is.
@RestController
class Shop {
  private final KafkaTemplate<String, String> template;

  Shop(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/orders/{dish}")
  void order(@PathVariable String dish) {
    template.send("orders", dish, dish);
  }
}
