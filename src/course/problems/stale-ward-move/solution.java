@Component
class Wards {
  private final WebClient cityCare;
  private final Map<String, Integer> newest = new ConcurrentHashMap<>();

  Wards(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  @RetryableTopic
  @KafkaListener(topics = "moves", groupId = "wards")
  void move(ConsumerRecord<String, String> record) {
    String patient = record.key();
    String[] parts = record.value().split(":");
    int version = Integer.parseInt(parts[0]);
    if (version < newest.merge(patient, version, Math::max)) return;
    cityCare.post()
        .uri("/admissions")
        .bodyValue(new AdmissionRequest(patient, parts[1]))
        .retrieve()
        .toBodilessEntity()
        .block(Duration.ofSeconds(1));
  }
}

// The nurses' station. Leave it as it is.
@RestController
class Station {
  private final KafkaTemplate<String, String> template;

  Station(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/moves/{patient}/{move}")
  void move(@PathVariable String patient, @PathVariable String move) {
    template.send("moves", patient, move);
  }
}
