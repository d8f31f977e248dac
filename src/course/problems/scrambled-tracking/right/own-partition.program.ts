kafka.topic(TopicBuilder.name("tracking").partitions(3).build());
const template = new KafkaTemplate();

app.post("/tracking/{order}/{status}", (request) => {
  const order = request.pathVariable("order");
  const status = request.pathVariable("status");
  template.send(
    "tracking",
    Number(order) % 3,
    order,
    order + " " + status,
  );
});
