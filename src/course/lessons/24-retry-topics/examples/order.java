@Configuration
class Kitchen {
  private boolean isFirstCall = true;

  @RetryableTopic
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String status) {
    if (isFirstCall) {
      isFirstCall = false;
      throw new IllegalStateException("a hiccup");
    }
    System.out.println(status);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "order-17", "placed");
      template.send("orders", "order-17", "cancelled");
    };
  }
}
