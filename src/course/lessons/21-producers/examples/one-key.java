@Configuration
class Shop {
  @Bean
  NewTopic orders() {
    return TopicBuilder.name("orders").partitions(3).build();
  }

  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      for (var status : List.of("placed", "cooked")) {
        for (var customer : List.of("asha", "ben", "chen", "dina")) {
          var result = template.send("orders", "tiffinbox", status).get();
          int partition = result.getRecordMetadata().partition();
          System.out.println(
              customer + " " + status + ": partition " + partition);
        }
      }
    };
  }
}
