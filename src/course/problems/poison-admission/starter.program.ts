const template = new KafkaTemplate();

const errorHandler = new DefaultErrorHandler(
  new DeadLetterPublishingRecoverer(template),
  new FixedBackOff(0, 0),
);

kafka.listener(
  {
    topics: "admissions",
    groupId: "wards",
    errorHandler,
    properties: {
      "auto.offset.reset": "earliest",
      "value.deserializer": new ErrorHandlingDeserializer(
        new JacksonJsonDeserializer(AdmissionRequest),
      ),
    },
  },
  (record) => {
    const { patient, ward } = record.value();
    if (ward === "closed")
      throw new IllegalStateException("no such ward");
    console.log(`patient ${patient} to ${ward}`);
  },
);

// The old front desk. Leave it as it is.
app.post("/desk", (request) => {
  template.send("admissions", "desk", request.body(String));
});
