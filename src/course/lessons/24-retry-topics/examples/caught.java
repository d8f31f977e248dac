@Configuration
class Kitchen {
  @RetryableTopic
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    try {
      throw new IllegalStateException("no batter");
    } catch (RuntimeException e) {
      System.out.println("could not cook " + dish);
    }
  }

  @DltHandler
  void refund(String dish) {
    System.out.println("refund " + dish);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Idli");
    };
  }
}
