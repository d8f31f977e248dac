kafka.topic(TopicBuilder.name("orders").partitions(3).build());
// The shop would rather say no at once than keep a customer waiting.
const template = new KafkaTemplate({ retries: 0 });

app.post("/orders/{customer}/{dish}", (request) => {
  const customer = request.pathVariable("customer");
  const dish = request.pathVariable("dish");
  return Mono.fromFuture(template.send("orders", customer, dish))
    .map((result) => result.getRecordMetadata())
    .map(
      (at) => `Receipt ${at.topic()}-${at.partition()}@${at.offset()}`,
    )
    .map((text) => ResponseEntity.ok(text))
    .onErrorReturn(ResponseEntity.status(503).body("Try again"));
});
