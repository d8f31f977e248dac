@Configuration
class Kitchen {
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(Order order) {
    System.out.println("cooked " + order.dish());
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "{\"id\":1,\"dish\":\"Poha\",\"quantity\":1}");
      template.send("orders", "asha", "not json");
      template.send("orders", "asha", "{\"id\":3,\"dish\":\"Dosa\",\"quantity\":1}");
    };
  }
}
