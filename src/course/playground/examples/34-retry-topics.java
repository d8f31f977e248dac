@Configuration
class Kitchen {
  private final WebClient kitchen =
      WebClient.create("http://tiffinbox.test/kitchen");

  @RetryableTopic(backOff = @BackOff(delay = 2000, multiplier = 2))
  @KafkaListener(topics = "orders", groupId = "kitchen")
  void cook(String dish) {
    Integer minutes = kitchen.get()
        .uri("/eta")
        .retrieve()
        .bodyToMono(Integer.class)
        .block(Duration.ofSeconds(1));
    System.out.println(dish + " in " + minutes + " minutes");
  }

  @DltHandler
  void giveUp(String dish) {
    System.out.println("gave up on " + dish);
  }

  @Bean
  ApplicationRunner place(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("orders", "asha", "Dal");
      template.send("orders", "asha", "Lassi");
    };
  }
}
