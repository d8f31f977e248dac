@Configuration
class Kitchen {
  @Bean
  DefaultErrorHandler errorHandler(ProducerFactory<String, byte[]> factory) {
    var bytesTemplate = new KafkaTemplate<>(factory,
        Map.of("value.serializer", ByteArraySerializer.class));
    return new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(bytesTemplate));
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(Order order) {
    System.out.println("cooked " + order.dish());
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "{\"id\":1,\"dish\":\"Poha\",\"quantity\":1}");
      template.send("orders", "asha", "not json");
      template.send("orders", "asha", "{\"id\":3,\"dish\":\"Dosa\",\"quantity\":1}");
    };
  }
}
