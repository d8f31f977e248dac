@Configuration
class Kitchen {
  @Bean
  DefaultErrorHandler errorHandler(KafkaTemplate<Object, Object> template) {
    return new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(template),
        new FixedBackOff(1000, 2));
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    if (dish.equals("Pizza"))
      throw new IllegalStateException("not on the menu");
    System.out.println("cooked " + dish);
  }

  @Bean
  ApplicationRunner place(KafkaTemplate<String, String> template) {
    return args -> {
      for (String dish : List.of("Dal", "Pizza", "Dosa")) {
        template.send("orders", "asha", dish);
      }
    };
  }
}
