// Fails with: held the thread
kafka.topic(TopicBuilder.name("orders").partitions(3).build());
// The shop would rather say no at once than keep a customer waiting.
const template = new KafkaTemplate({ retries: 0 });

app.post("/orders/{customer}/{dish}", async (request) => {
  const customer = request.pathVariable("customer");
  const dish = request.pathVariable("dish");
  const result = await template.send("orders", customer, dish).get();
  return "Receipt " + result.getRecordMetadata();
});
