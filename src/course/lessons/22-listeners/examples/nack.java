@Configuration
class Kitchen {
  private boolean batterIsReady;

  @KafkaListener(topics = "orders", groupId = "kitchen", ackMode = "MANUAL")
  void cook(String dish, Acknowledgment ack) {
    if (dish.equals("Idli") && !batterIsReady) {
      batterIsReady = true;
      System.out.println("no batter yet");
      ack.nack(Duration.ofSeconds(5));
      return;
    }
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
