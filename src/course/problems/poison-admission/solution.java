@Configuration
class Wards {
  @Bean
  DefaultErrorHandler errorHandler(ProducerFactory<?, ?> boots) {
    Map<Class<?>, Serializer<?>> byType = Map.of(
        byte[].class, new ByteArraySerializer(),
        AdmissionRequest.class, new JacksonJsonSerializer<>());
    var factory = new DefaultKafkaProducerFactory<String, Object>(
        boots.getConfigurationProperties(),
        new StringSerializer(),
        new DelegatingByTypeSerializer(byType));
    return new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(new KafkaTemplate<>(factory)),
        new FixedBackOff(0, 0));
  }

  @KafkaListener(topics = "admissions", groupId = "wards")
  void admit(AdmissionRequest request) {
    if (request.ward().equals("closed")) {
      throw new IllegalStateException("no such ward");
    }
    System.out.println(
        "patient " + request.patient() + " to " + request.ward());
  }
}

// The old front desk. Leave it as it is.
@RestController
class Desk {
  private final KafkaTemplate<String, String> template;

  Desk(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/desk")
  void forward(@RequestBody String text) {
    template.send("admissions", "desk", text);
  }
}
