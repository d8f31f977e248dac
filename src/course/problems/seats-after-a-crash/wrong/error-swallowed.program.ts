// Fails with: may have booked nothing
const cinego = WebClient.create("http://cinego.test");

kafka.topic(TopicBuilder.name("tickets").partitions(2).build());

kafka.listener(
  {
    topics: "tickets",
    groupId: "box-office",
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    await cinego
      .post()
      .uri("/bookings")
      .header(
        "Idempotency-Key",
        record.partition() + "@" + record.offset(),
      )
      .bodyValue(new BookingRequest(record.value(), record.key(), 1))
      .retrieve()
      .toBodilessEntity()
      .onErrorComplete()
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
