@Configuration
class Kitchen {
  @Bean
  DefaultErrorHandler errorHandler(KafkaTemplate<String, String> template) {
    return new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(template),
        new FixedBackOff(1000, 2));
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    if (dish.equals("Idli")) {
      System.out.println("no batter");
      throw new IllegalStateException("no batter");
    }
    System.out.println("cooked " + dish);
  }

  @KafkaListener(topics = "orders-dlt", groupId = "support")
  void refund(String dish) {
    System.out.println("refund " + dish);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Poha");
      template.send("orders", "asha", "Idli");
      template.send("orders", "asha", "Dosa");
    };
  }
}
