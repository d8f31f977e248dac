@Configuration
class Shop {
  @Bean
  NewTopic orders() {
    return TopicBuilder.name("orders").partitions(3).build();
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "Dal Rice");
      template.send("orders", "Idli");
      template.send("orders", "Poha");
      template.send("orders", "Upma");
      template.send("orders", "Thali");
      template.send("orders", "Dosa");
    };
  }
}
