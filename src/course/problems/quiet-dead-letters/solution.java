@Configuration
class Kitchen {
  static final List<String> SOLD_OUT = List.of("Idli", "Kheer");

  @Bean
  DefaultErrorHandler errorHandler(KafkaTemplate<String, String> template) {
    return new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(template),
        new FixedBackOff(0, 0));
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    if (SOLD_OUT.contains(dish)) {
      throw new IllegalStateException(dish + " is sold out");
    }
    System.out.println("cooked " + dish);
  }

  @KafkaListener(topics = "orders-dlt", groupId = "support")
  void refund(String dish) {
    System.out.println("refund " + dish);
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
