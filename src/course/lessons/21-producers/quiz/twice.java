@Configuration
class Till {
  @Bean
  ApplicationRunner send(KafkaTemplate<String, String> template) {
    return args -> {
      template.send("payments", "asha", "120 rupees");
      template.send("payments", "asha", "120 rupees");
    };
  }
}
