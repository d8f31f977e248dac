@Configuration
class Wards {
  @Bean
  DefaultErrorHandler errorHandler(KafkaTemplate<String, String> template) {
    return new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(template),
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
