@Configuration
class Kitchen {
  private boolean ovenIsCold = true;

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) throws InterruptedException {
    if (ovenIsCold) Thread.sleep(4000);
    ovenIsCold = false;
    System.out.println("cooked " + dish);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Poha");
      template.send("orders", "asha", "Idli");
    };
  }
}
