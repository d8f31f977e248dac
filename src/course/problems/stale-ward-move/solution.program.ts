const cityCare = WebClient.create("http://citycare.test");
const newest = new Map<string, number>();

kafka.listener(
  {
    topics: "moves",
    groupId: "wards",
    retryableTopic: {},
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    const patient = record.key();
    const [version, ward] = record.value().split(":");
    if (Number(version) < (newest.get(patient) ?? 0)) return;
    newest.set(patient, Number(version));
    await cityCare
      .post()
      .uri("/admissions")
      .bodyValue(new AdmissionRequest(patient, ward))
      .retrieve()
      .toBodilessEntity()
      .block(Duration.ofSeconds(1));
  },
);

// The nurses' station. Leave it as it is.
const template = new KafkaTemplate();
app.post("/moves/{patient}/{move}", (request) => {
  template.send(
    "moves",
    request.pathVariable("patient"),
    request.pathVariable("move"),
  );
});
