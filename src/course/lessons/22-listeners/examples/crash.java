@Configuration
class Kitchen {
  @KafkaListener(topics = "orders", groupId = "kitchen", ackMode = "BATCH")
  void cook(String dish) throws InterruptedException {
    Thread.sleep(200);
    System.out.println("cooked " + dish);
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
