// Fails with: the same key after a restart
const cinego = WebClient.create("http://cinego.test");
const keys = new Map<string, string>();

kafka.topic(TopicBuilder.name("tickets").partitions(2).build());

kafka.listener(
  {
    topics: "tickets",
    groupId: "box-office",
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    const address = record.partition() + "@" + record.offset();
    if (!keys.has(address)) keys.set(address, "booking-" + keys.size);
    await cinego
      .post()
      .uri("/bookings")
      .header("Idempotency-Key", keys.get(address))
      .bodyValue(new BookingRequest(record.value(), record.key(), 1))
      .retrieve()
      .toBodilessEntity()
      .block(Duration.ofSeconds(1));
  },
);

// The website. Leave it as it is.
const template = new KafkaTemplate();
app.post("/tickets/{user}/{movie}", (request) => {
  template.send(
    "tickets",
    request.pathVariable("user"),
    request.pathVariable("movie"),
  );
});
