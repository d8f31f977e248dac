@Configuration
class Kitchen {
  @RetryableTopic(
      attempts = "3",
      backOff = @BackOff(delay = 500, multiplier = 2))
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(ConsumerRecord<String, String> record) {
    System.out.println("from " + record.topic());
    throw new IllegalStateException("no batter");
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Idli");
    };
  }
}
