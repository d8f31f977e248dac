// Fails with: ten deliveries
const kitchen = WebClient.create("http://tiffinbox.test");

const cook = (dish: string) =>
  kitchen
    .post()
    .uri("/kitchen/orders")
    .bodyValue(new OrderRequest(dish, 1))
    .retrieve()
    .toBodilessEntity()
    .timeout(Duration.ofSeconds(1));

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    ackMode: "MANUAL",
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record, ack) => {
    await cook(record.value()).block();
    ack.acknowledge();
  },
);

// The shop. Leave it as it is.
const template = new KafkaTemplate();
app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  template.send("orders", dish, dish);
});
