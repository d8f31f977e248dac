// Fails with: would not remember
const cinego = WebClient.create("http://cinego.test");

const seen = new Set<string>();
kafka.topic(TopicBuilder.name("tickets").partitions(2).build());

kafka.listener(
  {
    topics: "tickets",
    groupId: "box-office",
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    const address = record.partition() + "@" + record.offset();
    if (seen.has(address)) return;
    seen.add(address);
    await cinego
      .post()
      .uri("/bookings")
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
