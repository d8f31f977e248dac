// Fails with: holds up
const cityCare = WebClient.create("http://citycare.test");

kafka.listener(
  {
    topics: "moves",
    groupId: "wards",
    errorHandler: new DefaultErrorHandler(new FixedBackOff(1000, 2)),
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    const patient = record.key();
    const [, ward] = record.value().split(":");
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
