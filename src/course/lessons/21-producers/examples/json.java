@Configuration
class Shop {
  @Bean
  ApplicationRunner send(KafkaTemplate<String, Order> template) {
    return args -> {
      template.send("orders", "asha", new Order(1, "Dal Rice", 2));
    };
  }
}
