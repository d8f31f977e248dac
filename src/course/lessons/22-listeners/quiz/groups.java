@Configuration
class Listeners {
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    System.out.println("cook " + dish);
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void bill(String dish) {
    System.out.println("bill " + dish);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Poha");
      template.send("orders", "asha", "Idli");
    };
  }
}
