@Configuration
class Kitchen {
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    System.out.println("cooked " + dish);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Poha");
      Thread.sleep(1000);
      template.send("orders", "asha", "Idli");
    };
  }
}
