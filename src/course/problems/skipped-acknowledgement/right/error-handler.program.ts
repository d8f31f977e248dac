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
    errorHandler: new DefaultErrorHandler(
      new FixedBackOff(1000, FixedBackOff.UNLIMITED_ATTEMPTS),
    ),
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    await cook(record.value()).block();
  },
);

// The shop. Leave it as it is.
const template = new KafkaTemplate();
app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  template.send("orders", dish, dish);
});
