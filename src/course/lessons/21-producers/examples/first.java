@Configuration
class Shop {
  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Dal Rice")
          .whenComplete((result, error) ->
              System.out.println("written at " + result.getRecordMetadata()));
      System.out.println("send has returned");
    };
  }
}
