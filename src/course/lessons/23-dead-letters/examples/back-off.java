@Configuration
class Kitchen {
  @Bean
  DefaultErrorHandler errorHandler() {
    return new DefaultErrorHandler(
        new FixedBackOff(2000, 3));
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    if (dish.equals("Idli")) {
      System.out.println("no batter");
      throw new IllegalStateException("no batter");
    }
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
