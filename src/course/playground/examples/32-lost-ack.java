@Configuration
class Kitchen {
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    System.out.println("cooked " + dish);
  }

  // The properties set acks=1, which turns idempotence off.
  @Bean
  ApplicationRunner place(KafkaTemplate<String, String> template) {
    return args -> {
      for (String dish : List.of("Dal", "Thali", "Dosa")) {
        template.send("orders", "asha", dish).get();
      }
    };
  }
}
