@Configuration
class Kitchen {
  @Bean
  NewTopic topic() {
    return TopicBuilder.name("orders").partitions(3).build();
  }

  @KafkaListener(topics = "orders", groupId = "kitchen", concurrency = "2")
  void cook(String dish) throws InterruptedException {
    Thread.sleep(300);
    System.out.println("cooked " + dish);
  }

  @KafkaListener(topics = "orders", groupId = "billing")
  void bill(ConsumerRecord<String, String> record) {
    System.out.println("billed " + record.key());
  }

  @Bean
  ApplicationRunner place(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Dal");
      template.send("orders", "chen", "Thali");
      template.send("orders", "mei", "Dosa");
      template.send("orders", "asha", "Lassi");
    };
  }
}
