@Configuration
class Kitchen {
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(ConsumerRecord<String, String> record) {
    System.out.println(record.offset() + ": " + record.value());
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
