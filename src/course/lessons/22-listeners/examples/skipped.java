@Configuration
class Kitchen {
  @KafkaListener(topics = "orders", groupId = "kitchen", ackMode = "MANUAL")
  void cook(String dish, Acknowledgment ack) {
    if (dish.equals("Idli")) return; // Later, we hope.
    System.out.println("cooked " + dish);
    ack.acknowledge();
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
