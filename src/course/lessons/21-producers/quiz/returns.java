@Configuration
class Shop {
  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Poha")
          .thenAccept(result -> System.out.println("written"));
      System.out.println("returned");
    };
  }
}
