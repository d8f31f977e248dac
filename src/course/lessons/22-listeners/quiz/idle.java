@Configuration
class Kitchen {
  @Bean
  NewTopic orders() {
    return TopicBuilder.name("orders").partitions(3).build();
  }

  @KafkaListener(topics = "orders", groupId = "kitchen", concurrency = "5")
  void cook(String dish) {
    System.out.println(dish);
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      for (int n = 0; n < 6; n++) {
        template.send("orders", n % 3, "shop", "order " + n);
      }
    };
  }
}
